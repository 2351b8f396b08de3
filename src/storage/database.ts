import { createStore, del, get, promisifyRequest, type UseStore } from 'idb-keyval';

/** A key-value store whose `update` reads and writes one key in a single transaction. */
export interface Database {
  get(key: string): Promise<unknown>;
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
  delete(key: string): Promise<void>;
}

/** Some browsers neither open a blocked database nor say so. */
const OPEN_TIMEOUT_MS = 8000;

function updateAndCommit(store: IDBObjectStore, key: string, change: (stored: unknown) => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = store.get(key);
    promisifyRequest(store.transaction).then(() => resolve(), reject);
    request.onsuccess = () => {
      try {
        store.put(change(request.result), key);
        // Committing at once, rather than when the page is next idle, lets a closing page finish its write.
        store.transaction.commit();
      } catch (error) {
        reject(error);
      }
    };
  });
}

/** The browser's IndexedDB. Where it is blocked, every call rejects. */
export function openDatabase(): Database {
  let opened: UseStore | null = null;
  const store: UseStore = async (mode, work) => {
    opened ??= createStore('tenth-gate', 'data');
    return opened(mode, work);
  };
  const timeout = (): Promise<never> =>
    new Promise((_, reject) => setTimeout(() => reject(new Error('Storage does not answer')), OPEN_TIMEOUT_MS));
  return {
    get: (key) => Promise.race([get(key, store), timeout()]),
    update: (key, change) => store('readwrite', (objects) => updateAndCommit(objects, key, change)),
    delete: (key) => del(key, store),
  };
}

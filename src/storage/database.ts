import { createStore, del, promisifyRequest, type UseStore } from 'idb-keyval';

/** Writes to the keys under a main one, such as `run/7` under `run`. */
export interface Attachments {
  put(name: string, value: unknown): void;
  clear(): void;
}

/** A key-value store. Each call is one transaction. */
export interface Database {
  /** What lies at a key, and what is attached to it by name. */
  read(key: string): Promise<{ value: unknown; attached: ReadonlyMap<string, unknown> }>;
  update(key: string, change: (stored: unknown, attachments: Attachments) => unknown): Promise<void>;
  delete(key: string): Promise<void>;
}

/** Some browsers neither open a blocked database nor say so. */
const OPEN_TIMEOUT_MS = 8000;

const under = (key: string): IDBKeyRange => IDBKeyRange.bound(`${key}/`, `${key}/\uffff`);

async function readWithAttachments(store: IDBObjectStore, key: string): ReturnType<Database['read']> {
  const [value, names, values] = await Promise.all([
    promisifyRequest<unknown>(store.get(key)),
    promisifyRequest(store.getAllKeys(under(key))),
    promisifyRequest<unknown[]>(store.getAll(under(key))),
  ]);
  return { value, attached: new Map(names.map((name, i) => [String(name).slice(key.length + 1), values[i]])) };
}

function updateAndCommit(store: IDBObjectStore, key: string, change: Parameters<Database['update']>[1]): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = store.get(key);
    const attachments: Attachments = {
      put: (name, value) => store.put(value, `${key}/${name}`),
      clear: () => store.delete(under(key)),
    };
    promisifyRequest(store.transaction).then(() => resolve(), reject);
    request.onsuccess = () => {
      try {
        store.put(change(request.result, attachments), key);
        // Committing at once, rather than when the page is next idle, lets a closing page finish its write.
        store.transaction.commit();
      } catch (error) {
        store.transaction.abort();
        reject(error);
      }
    };
  });
}

/** The browser's IndexedDB. Where it is blocked, every call rejects. */
export function openDatabase(): Database {
  const connect = (): UseStore => createStore('tenth-gate', 'data');
  let connection = connect();
  const store: UseStore = async (mode, work) => {
    try {
      return await connection(mode, work);
    } catch (error) {
      // Safari closes a connection without a word, and reports a lost database process as an unknown error.
      if (!(error instanceof DOMException) || !['InvalidStateError', 'UnknownError'].includes(error.name)) throw error;
      connection = connect();
      return connection(mode, work);
    }
  };
  const timeout = (): Promise<never> =>
    new Promise((_, reject) => setTimeout(() => reject(new Error('Storage does not answer')), OPEN_TIMEOUT_MS));
  return {
    read: (key) => Promise.race([store('readonly', (objects) => readWithAttachments(objects, key)), timeout()]),
    update: (key, change) => store('readwrite', (objects) => updateAndCommit(objects, key, change)),
    delete: (key) => del(key, store),
  };
}

import { recordingOf } from '../../src/storage/recording/progress';
import { Vault } from '../../src/storage/vault';

/** A store in memory, on which faults can be arranged. The browser suite runs the same faults on IndexedDB. */
export function disk(stored = {}) {
  const entries = new Map(Object.entries(stored));
  const under = (key) => [...entries.keys()].filter((name) => name.startsWith(`${key}/`));
  return {
    entries,
    full: false,
    /** The characters of JSON in the last write. */
    written: 0,
    read: async (key) =>
      structuredClone({
        value: entries.get(key),
        attached: new Map(under(key).map((name) => [name.slice(key.length + 1), entries.get(name)])),
      }),
    async update(key, change) {
      if (this.full) throw new DOMException('full', 'QuotaExceededError');
      this.written = 0;
      const put = (name, value) => {
        this.written += JSON.stringify(value).length;
        entries.set(name, value);
      };
      const clear = () => under(key).map((name) => entries.delete(name));
      put(key, change(structuredClone(entries.get(key)), { put: (name, value) => put(`${key}/${name}`, value), clear }));
    },
    delete: async (key) => void entries.delete(key),
  };
}

/** A tab that has loaded the database, with a list of the faults that it was told of. */
export async function tab(database) {
  const vault = Object.assign(new Vault(database), { faults: [] });
  vault.onFault = (subject, fault) => fault && vault.faults.push(`${subject} ${fault}`);
  await vault.load();
  return vault;
}

export const savedIn = (vault) => vault.save && recordingOf(vault.save);

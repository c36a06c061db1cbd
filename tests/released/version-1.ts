import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

export const BACKUP_1 = read("backup-1.json");
export const DATABASE_1 = JSON.parse(read("database-1.json"));

/** Makes a database of version 1 from such a dump. It uses nothing from outside, so a page can run it too. */
export function writeDatabase1(stores) {
  const request = indexedDB.open("pocket-arcade", 1);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, entries }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
      for (const [key, value] of entries) {
        const record = name === "pictures" ? { ...value, bytes: Uint8Array.from(value.bytes).buffer } : value;
        store.put(record, keyPath ? undefined : key);
      }
    }
  };
  return new Promise((resolve) => request.addEventListener("success", () => resolve(request.result.close())));
}

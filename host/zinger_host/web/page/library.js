// The library's files, in IndexedDB. Only Python reads them: see `grown_ups/`.

const STORE = "files";

/** @typedef {Record<string, Uint8Array>} Files by path */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opened ??= (async () => {
    const request = indexedDB.open("zinger");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await resultOf(request);
    database.onclose = () => (opened = undefined); // Safari closes it while the page is in the background
    return database;
  })();
  return (await opened).transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
}

/**
 * Rejects if the browser keeps no such store.
 * @param {string} start of their paths, which is left off
 * @returns {Promise<Files>}
 */
export async function readFiles(start) {
  const store = await begin("readonly");
  const range = IDBKeyRange.bound(start, start + "\uffff");
  const [paths, contents] = await Promise.all([
    resultOf(store.getAllKeys(range)),
    resultOf(store.getAll(range)),
  ]);
  return Object.fromEntries(paths.map((path, index) => [String(path).slice(start.length), contents[index]]));
}

/**
 * Stores all of the changes or none. Resolves to whether they are stored.
 * @param {string} start of their paths
 * @param {Record<string, Uint8Array | null>} changes null removes a file
 */
export async function writeFiles(start, changes) {
  try {
    const store = await begin("readwrite");
    for (const [path, contents] of Object.entries(changes)) {
      if (contents) store.put(contents, start + path);
      else store.delete(start + path);
    }
    return await new Promise((resolve) => {
      store.transaction.oncomplete = () => resolve(true);
      store.transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

export const DATA = "data/"; // the host tool's data folder
export const DROPPED = "dropped/"; // segments for which the page's Zinger has no room, until Python takes them in

/** @param {string} language */
export async function ownVoice(language) {
  const files = await readFiles(`${DATA}voices/`).catch(() => /** @type {Files} */ ({}));
  return files[`${language}.bin`] ?? null;
}

// Runs `grown_ups/` on Pyodide. It is a worker, so it has no import map, and in one file's page no storage.

const DATA = "/data";
const ORIGIN = "https://pyodide.invalid/"; // of files that are answered from memory
const TAR_BLOCK = 512;

/** @type {any} */
let pyodide;
/** @type {any} */
let run;
/** @type {Map<string, string>} the size and time of each file of the data folder, as the page last heard */
let told = new Map();
/** @type {(answer: unknown) => void} */
let onAnswer = () => {};

onmessage = async ({ data: { load, call, answer } }) => {
  if (answer) return onAnswer(answer);
  try {
    const reply = load ? await start(load) : await carryOut(call);
    postMessage({ reply, changes: changedFiles() });
  } catch (error) {
    postMessage({ reply: { bug: String(error) }, changes: {} });
  }
};

/** @param {{ runtime: ArrayBuffer | string, packages: ArrayBuffer | string, files: Record<string, Uint8Array | null> }} parts */
async function start({ runtime, packages, files }) {
  // Not by way of a Blob, which WebKit cannot read in a worker that has no origin.
  const unzipped = new Response(bytesOf(runtime)).body?.pipeThrough(new DecompressionStream("gzip"));
  const parts = untar(new Uint8Array(await new Response(unzipped).arrayBuffer()));
  postMessage({ progress: 0.2 });
  globalThis.fetch = async (address) =>
    new Response(parts[String(address).replace(ORIGIN, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  /** @param {string} name */
  const module = (name) =>
    import("data:text/javascript," + encodeURIComponent(new TextDecoder().decode(parts[name])));
  const [{ loadPyodide }, machine] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);
  pyodide = await loadPyodide({
    indexURL: ORIGIN,
    createPyodideModule: machine.default,
    lockFileContents: new TextDecoder().decode(parts["pyodide-lock.json"]),
    env: { ZINGER_DATA: DATA },
  });
  postMessage({ progress: 0.6 });
  const zip = bytesOf(packages);
  pyodide.unpackArchive(zip, "zip", { extractDir: pyodide.pyimport("site").getsitepackages()[0] });
  postMessage({ progress: 0.8 });
  pyodide.FS.mkdirTree(DATA);
  for (const [path, contents] of Object.entries(files)) {
    if (!contents) continue;
    pyodide.FS.mkdirTree(`${DATA}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${DATA}/${path}`, contents);
  }
  changedFiles();
  ({ run } = pyodide.pyimport("zinger_host.web.grown_ups.calls"));
  return {};
}

/** @param {{ isReal: boolean }} call and the other arguments of `calls.run` */
async function carryOut({ isReal, ...call }) {
  const { run_sync } = pyodide.pyimport("pyodide.ffi");
  /** What the library has gained is stored before a real Zinger is told anything. @type {(...request: string[]) => unknown} */
  const ask = (...request) => {
    postMessage({ request, changes: changedFiles() });
    return new Promise((resolve) => (onAnswer = resolve));
  };
  const given = pyodide.toPy(call);
  // Only a call that may wait for a cable needs stack switching, which Safari lacks.
  const reply = isReal ? await run.callPromising(given, ask, run_sync) : run(given);
  try {
    return reply.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  } finally {
    for (const proxy of [given, reply, run_sync]) proxy.destroy();
  }
}

/** The files that have changed since the last call, by path. A deleted one is null. */
function changedFiles() {
  const { FS } = pyodide;
  const now = new Map();
  /** @type {Record<string, Uint8Array | null>} */
  const changes = {};
  /** @param {string} folder */
  const look = (folder) => {
    for (const name of FS.readdir(`${DATA}/${folder}`).filter(
      (/** @type {string} */ name) => name[0] !== ".",
    )) {
      const path = folder + name;
      const { mode, size, ino, mtime } = FS.stat(`${DATA}/${path}`);
      if (FS.isDir(mode)) look(`${path}/`);
      else if (size) now.set(path, `${ino} ${size} ${mtime.getTime()}`);
    }
  };
  look("");
  for (const path of new Set([...told.keys(), ...now.keys()])) {
    if (told.get(path) !== now.get(path))
      changes[path] = now.has(path) ? FS.readFile(`${DATA}/${path}`) : null;
  }
  told = now;
  return changes;
}

/** @param {ArrayBuffer | string} part text is base64 */
function bytesOf(part) {
  if (typeof part !== "string") return part;
  const text = atob(part);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
}

/**
 * The files of npm's package, by name.
 * @param {Uint8Array<ArrayBuffer>} tar
 */
function untar(tar) {
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const files = {};
  /** @type {(from: number, length: number) => string} */
  const field = (from, length) => new TextDecoder().decode(tar.subarray(from, from + length)).split("\0")[0];
  for (let at = 0; tar[at];) {
    const [name, size] = [field(at, 100).replace("package/", ""), parseInt(field(at + 124, 12), 8)];
    files[name] = tar.subarray(at + TAR_BLOCK, at + TAR_BLOCK + size);
    at += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
  }
  return files;
}

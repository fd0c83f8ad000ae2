// Starts Python in the kernel's worker, without waiting to be asked.
// JupyterLite takes this file for Pyodide itself, and so finds that Python is under way.
import { COURSE, fileAddress } from "./places.js";
import { gunzipSync } from "./vendor/fflate.js";
import { EMPTY_ZIP, installBundle, LIBRARY } from "./vendor/filesystem.js";

const PYTHON = new URL("python/", COURSE);
const DOWNLOAD_SHARE = 0.6; // Of the progress bar. Starting takes the rest.
const tell = (wordlab) => postMessage({ wordlab });
const megabytes = (bytes) => Math.round(bytes / 1e6);

const starting = start();
starting.catch((error) => tell({ failed: String(error), address: error.address }));
export const loadPyodide = () => starting;

async function start() {
  const index = await download(new URL("index.json", PYTHON), (response) => response.json());
  const first = index.bundles.filter((bundle) => bundle.first);
  const unpacked = counter([index.wasm, ...first]);
  const [wasm, { loadPyodide }, { default: createPyodideModule }, ...contents] = await Promise.all([
    unpacked(index.wasm),
    import("./vendor/pyodide.js"),
    import("./vendor/pyodide.asm.js"),
    ...first.map(unpacked),
  ]);
  const report = (share) =>
    tell({ text: "Starting Python.", share: DOWNLOAD_SHARE + share * (1 - DOWNLOAD_SHARE) });
  report(0);

  const python = await withInterpreter(wasm, () => loadPyodide({
    createPyodideModule,
    indexURL: PYTHON.href,
    packageBaseUrl: PYTHON.href,
    lockFileContents: index.lock,
    stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
    env: { PYTHONPATH: LIBRARY },
    fsInit(FS) {
      for (const bundle of index.bundles) {
        installBundle(FS, bundle.sizes, () => contents[first.indexOf(bundle)] ?? fetchNow(FS, bundle));
      }
    },
  }));
  if (!isSecureContext) await copyTeachersFiles(python);
  python.pyimport("wordlab_kernel").prepare(report);
  return python;
}

// If anything is wrong with the file, the error has its address.
async function download(address, read) {
  try {
    const response = await fetch(address, { cache: /\.bin$/.test(address) ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await read(response);
  } catch (cause) {
    throw Object.assign(new Error(cause.message), { address: address.href });
  }
}

// Returns a function that downloads and unpacks one of these, and tells the page how much has come.
function counter(bundles) {
  const total = bundles.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  function transform(part, stream) {
    const before = megabytes(arrived);
    arrived += part.length;
    stream.enqueue(part);
    if (megabytes(arrived) === before) return;
    const text = `Loading Python: ${megabytes(arrived)} of ${megabytes(total)} MB.`;
    tell({ text, share: (DOWNLOAD_SHARE * arrived) / total });
  }
  return ({ file }) => download(new URL(file, PYTHON), async ({ body }) => {
    const counted = body.pipeThrough(new TransformStream({ transform }));
    const whole = new Response(counted.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await whole.arrayBuffer());
  });
}

// Pyodide has no option for its WebAssembly, which it fetches by name. So that request is answered.
async function withInterpreter(wasm, work) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (address, options) =>
    String(address).endsWith(".wasm") ? new Response() : plainFetch(address, options);
  const module = await WebAssembly.compile(wasm); // Pyodide would wait for ever if this failed.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) =>
    ({ module, instance: await WebAssembly.instantiate(module, imports) });
  try {
    return await work();
  } finally {
    globalThis.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// Python is in the middle of reading a file, and cannot wait for a promise.
function fetchNow(FS, { file }) {
  const address = new URL(file, PYTHON).href;
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  tell({ fetching: true });
  try {
    request.open("GET", address, false);
    request.send();
    if (request.status !== 200) throw new Error(`status ${request.status}`);
    return gunzipSync(new Uint8Array(request.response));
  } catch {
    tell({ address });
    throw new FS.ErrnoError(29); // EIO, which Python raises as an OSError.
  } finally {
    tell({ fetching: false });
  }
}

// Over plain http Python cannot reach the site's files, so it is given copies of the word lists.
async function copyTeachersFiles(python) {
  const { content } = await download(new URL("api/contents/all.json", COURSE), (list) => list.json());
  for (const { name } of content.filter((file) => file.type === "file")) {
    const bytes = await download(fileAddress(name), (response) => response.arrayBuffer());
    python.FS.writeFile(name, new Uint8Array(bytes));
  }
}

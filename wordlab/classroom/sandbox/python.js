// The sandbox's worker. Given an image's files and a job, it runs Python and posts what that writes.
// It trusts nothing to itself: the host, Deno or a frame, is what keeps it in.
import { EMPTY_ZIP, installBundle, LIBRARY } from "../pyodide/filesystem.js";

const WORKER = "wordlab.classroom.sandbox.worker";
const NOWHERE = "https://sandbox.invalid/"; // Pyodide wants an address. We answer for it.
const MOST_MEMORY = 2 ** 30, PAGE = 2 ** 16; // Bytes.

const deno = globalThis.Deno;
for (const name of ["Deno", "process"]) delete globalThis[name]; // So Pyodide takes it for a browser.
// Emscripten's own processor clock is the wall clock, which a busy machine would add to.
const processorSeconds = () => (deno ? deno.cpuUsage().user / 1e6 : performance.now() / 1e3);

// An image's files are read only as they are needed: from Blobs or, under Deno, from the disk.
export function posted(blobs) {
  const read = (name) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blobs[name]));
  return { read, readInto: (name, memory) => memory.set(read(name)) };
}
const onDisk = {
  read: (name) => deno.readFileSync(name),
  readInto(name, memory) {
    const file = deno.openSync(name);
    for (let had = 0, more; (more = file.readSync(memory.subarray(had)));) had += more;
    file.close();
  },
};

onmessage = async ({ data: { files, job } }) => {
  try {
    const python = await startPython(files ? posted(files) : onDisk, Boolean(job));
    if (job) {
      limitMemory();
      const write = (line) => postMessage(new TextEncoder().encode(line));
      python.pyimport(WORKER).in_the_sandbox(job, write, processorSeconds);
    } else {
      python.runPython(`import ${WORKER} as worker; worker.warm_up()`);
      // Pyodide saves its memory only while it believes that no package is loaded.
      for (const name in python.loadedPackages) delete python.loadedPackages[name];
      const saved = python.makeMemorySnapshot(), { HEAPU8, _sbrk } = python._module;
      const header = saved.length - HEAPU8.length;
      postMessage(new Uint8Array(Uint32Array.of(header).buffer));
      postMessage(saved.subarray(0, header + _sbrk(0))); // What lies beyond has never been used.
    }
    postMessage({ ended: "" });
  } catch (error) {
    postMessage({ ended: String(error?.message ?? error) });
  }
};

// Python then raises MemoryError. It would otherwise take 4 GB, and a laptop's browser down with it.
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

export async function startPython({ read, readInto }, isSaved) {
  const text = (name) => new TextDecoder().decode(read(name));
  const { sizes, lock, compiled, memory } = JSON.parse(text("plan.json"));
  const { loadPyodide } = await import(URL.createObjectURL(new Blob([text("pyodide.mjs")], { type: "text/javascript" })));
  const create = Function(text("pyodide.asm.js"))();
  const bytesAt = (address) => (/\.(so|wasm)$/.test(address) ? read(address.split("/").at(-1)) : EMPTY_ZIP);
  let emscripten;
  const { fetch } = globalThis, headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) => new Response(bytesAt(String(address)), { headers });
  const python = await loadPyodide({
    async createPyodideModule(settings) {
      await create(emscripten = settings);
      if (isSaved) { // Pyodide is given only its header, which spares a copy of all the rest.
        emscripten._malloc(memory);
        readInto("memory.bin", emscripten.HEAPU8);
      }
      return emscripten;
    },
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: lock,
    env: { PYTHONPATH: LIBRARY, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    stdout() {},
    stderr() {},
    _makeSnapshot: !isSaved,
    _loadSnapshot: isSaved ? read("header.bin") : undefined,
    async fsInit(FS) {
      installBundle(FS, sizes, () => read("library.bin"), "/");
      // Saved memory points into these. Loaded before Python starts, they always land in one place.
      for (const path of compiled) {
        await emscripten.loadDynamicLibrary(LIBRARY + path, { loadAsync: true, nodelete: true }, {});
      }
    },
  });
  globalThis.fetch = fetch;
  return python;
}

// Python's files are all there from the start, but a bundle's bytes are got only when one is read.

export const LIBRARY = "/lib/python3.14/";
// Pyodide wants the standard library as a zip. Ours is in the bundles, like every other file.
export const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, at) => [0x50, 0x4b, 5, 6][at] ?? 0);
const DATE = Date.UTC(2020, 0); // Bytecode is valid only for a source with the date that it had.
const FILE = 0o100666;

// `sizes` has each file's size by its path, in order. `load` returns the bytes of them all.
export function installBundle(FS, sizes, load, root = LIBRARY) {
  const folders = new Map();
  let bundle, end = 0;
  for (const [name, size] of Object.entries(sizes)) {
    const path = root + name, slash = path.lastIndexOf("/"), place = path.slice(0, slash) || "/";
    if (!folders.has(place)) {
      FS.mkdirTree(place);
      folders.set(place, FS.lookupPath(place).node);
    }
    // FS.create would look the whole path up again, for each of thousands of files.
    const folder = folders.get(place), node = folder.node_ops.mknod(folder, path.slice(slash + 1), FILE, 0);
    Object.assign(node, { usedBytes: size, mtime: DATE });
    const start = end;
    end += size;
    let contents;
    Object.defineProperty(node, "contents", {
      get: () => (contents ??= (bundle ??= load()).subarray(start, start + size)),
      set: (written) => { contents = written; },
    });
  }
}

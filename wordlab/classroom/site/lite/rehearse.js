// Run by rehearsal.py, under Deno. It starts Python as a browser does, and plays a lesson's cells.
import { EMPTY_ZIP, installBundle, LIBRARY } from "./filesystem.js";
import { loadPyodide } from "./package/pyodide.mjs";

const { readFileSync, readTextFileSync, writeFileSync } = Deno;
const { sizes, cells } = JSON.parse(readTextFileSync("plan.json"));
const opened = [];

// IPython hides Python's own message.
addEventListener("error", ({ error }) => {
  const traceback = "import sys, traceback; ''.join(traceback.format_exception(sys.last_exc))";
  if (error.name === "PythonError") console.error(python.runPython(traceback));
});

writeFileSync("empty.zip", EMPTY_ZIP);
const python = await loadPyodide({
  indexURL: "package",
  stdLibURL: "empty.zip",
  env: { PYTHONPATH: LIBRARY },
  fsInit(FS) {
    installBundle(FS, sizes, () => readFileSync("library.bin"));
    const { open } = FS;
    FS.open = (path, ...rest) => {
      const stream = open(path, ...rest);
      const inside = stream.path.slice(LIBRARY.length);
      if (inside in sizes) opened.push(inside);
      return stream;
    };
  },
});
python.runPython("import sys; sys.dont_write_bytecode = False");
python.pyimport("wordlab_kernel").prepare(() => {});
python.runPython("import piplite.piplite"); // JupyterLite's worker does this.

const { kernel_instance: kernel, ipython_shell: shell } = python.pyimport("pyodide_kernel");
shell.send_comm = () => {};
kernel._parent_header = python.toPy({ header: {}, metadata: { cellId: "rehearsal" } });
for (const cell of cells) await kernel.run(cell);

python.globals.set("opened", JSON.stringify(opened));
python.runPython(`
import contextlib, importlib, importlib.util, json, pathlib, pkgutil, py_compile, zipfile
import numpy, wordlab

# Other lessons import these, and so they are compiled too.
for module in pkgutil.walk_packages(wordlab.__path__, "wordlab.", onerror=lambda name: None):
    if not module.name.startswith(("wordlab.__main__", "wordlab.cli", "wordlab.classroom")):
        with contextlib.suppress(ImportError):
            importlib.import_module(module.name)

# These were imported before Python could be told to keep its bytecode.
library = pathlib.Path("${LIBRARY}")
for source in (library / path for path in json.loads(opened) if path.endswith(".py")):
    if not pathlib.Path(importlib.util.cache_from_source(source)).exists():
        py_compile.compile(source)

with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    archive.writestr("opened.json", opened)
    for file in library.rglob("*.pyc"):
        archive.writestr(str(file.relative_to(library)), file.read_bytes())
`);
writeFileSync("bytecode.zip", python.FS.readFile("/bytecode.zip"));

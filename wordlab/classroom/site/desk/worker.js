// The desk's own Python. It is woken from the same image as a hand-in's, but runs no learner's code.
import { posted, startPython } from "./python.js";

const GLANCE = 200; // Milliseconds. With no word from a frame for so long, Python looks at the clock.
const MOST_BYTES = 1e9;
let python, desk, act, keeping = Promise.resolve();

onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage(data.start ? await start(data.start) : await answer(data));
  } catch (error) {
    port.postMessage({ error: String(error?.message ?? error) });
  }
};

async function start({ image, home, page }) {
  const files = posted(image);
  python = await startPython(files, true);
  const { FS } = python;
  FS.mkdir(home);
  FS.mount(FS.filesystems.IDBFS, {}, home);
  await keep(true);
  FS.writeFile("/public.zip", files.read("public.zip"));
  const { Path } = python.pyimport("pathlib"), changed = () => (keep(), postMessage({ changed: true }));
  desk = python.pyimport("wordlab.classroom.desk.state").Desk(Path(home), Path("/public.zip"), { ...page, start: startFrame, changed });
  ({ act } = python.pyimport("wordlab.classroom.desk.actions"));
  return {};
}

// The answer waits until all is kept, so what the page shows is safe.
async function answer({ request, files }) {
  if (files) request.folder = await layOut(files);
  const result = act(desk, JSON.stringify(request)), [shown, content] = result.toJs();
  result.destroy();
  await keep();
  return { ...JSON.parse(shown), content };
}

async function layOut(files) {
  if (files.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES) throw new Error("A drop may have at most 1,000 MB.");
  const folder = `/tmp/drop ${Date.now()}`;
  python.FS.mkdirTree(folder);
  for (const [path, file] of files) {
    python.FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
  }
  return folder;
}

// Copies the desk's folder into the browser's database or, with `isLoading`, out of it.
function keep(isLoading = false) {
  const sync = (resolve) => python.FS.syncfs(isLoading, (error) => resolve(error && postMessage({ unsaved: true })));
  return (keeping = keeping.then(() => new Promise(sync)));
}

// Only the page can make a frame. `next` gives what it has written, or false once it has ended.
function startFrame(job) {
  const { port1, port2 } = new MessageChannel(), written = [];
  let wake;
  port1.onmessage = ({ data }) => (written.push(data), wake?.());
  postMessage({ job: job.toJs() }, { transfer: [port2] });
  return {
    async next() {
      if (!written.length) await new Promise((resolve) => setTimeout(wake = resolve, GLANCE));
      return written.shift() ?? new Uint8Array();
    },
    stop: () => (port1.postMessage("stop"), port1.close()),
  };
}

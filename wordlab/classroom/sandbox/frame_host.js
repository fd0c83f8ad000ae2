// Hosts python.js in a browser, inside a frame that has no origin, no storage and no network.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src data:";

// This runs in the frame. There, a module worker can start only from a data: address.
function relay() {
  onmessage = async ({ data, ports: [port] }) => {
    const source = encodeURIComponent(await data.files["python.js"].text());
    const worker = new Worker(`data:text/javascript,${source}`, { type: "module" });
    worker.onmessage = (message) => port.postMessage(message.data);
    worker.onerror = ({ message }) => port.postMessage({ ended: message || "Python could not start" });
    worker.postMessage(data);
  };
}

// This runs in a frame that stays. While it holds the compiled code, Chromium lets the others share it.
function holdCompiled() {
  onmessage = ({ data }) => {
    const compiled = Object.keys(data).filter((name) => /\.(so|wasm)$/.test(name));
    globalThis.held = compiled.map(async (name) => WebAssembly.compile(await data[name].arrayBuffer()));
  };
}
let holder;

function frameThatRuns(script, message, ports = []) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${script})()</script>`;
  frame.onload = () => frame.contentWindow.postMessage(message, "*", ports);
  return document.body.appendChild(frame);
}

/**
 * @param {Record<string, Blob>} files An image's.
 * @param {Uint8Array} job
 * @param {(bytes: Uint8Array) => void} hear Given what Python writes. None of it may be trusted.
 * @returns {{ended: Promise<string>, stop: () => void}} `ended` gives the error, or else "".
 */
export function runInFrame(files, job, hear) {
  holder ??= frameThatRuns(holdCompiled, files);
  const { port1, port2 } = new MessageChannel(), frame = frameThatRuns(relay, { files, job }, [port2]);
  const { promise: ended, resolve } = /** @type {PromiseWithResolvers<string>} */ (Promise.withResolvers());
  port1.onmessage = ({ data }) => (data instanceof Uint8Array ? hear(data) : resolve(String(data?.ended)));
  ended.then(() => (port1.close(), frame.remove()));
  return { ended, stop: () => resolve("stopped") };
}

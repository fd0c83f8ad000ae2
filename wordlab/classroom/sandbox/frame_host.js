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

/**
 * @param {Record<string, Blob>} files An image's.
 * @param {Uint8Array} job
 * @param {(bytes: Uint8Array) => void} hear Given what Python writes. None of it may be trusted.
 * @returns {{ended: Promise<string>, stop: () => void}} `ended` gives the error, or else "".
 */
export function runInFrame(files, job, hear) {
  const frame = document.createElement("iframe"), { port1, port2 } = new MessageChannel();
  const { promise: ended, resolve } = /** @type {PromiseWithResolvers<string>} */ (Promise.withResolvers());
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
  frame.onload = () => frame.contentWindow.postMessage({ files, job }, "*", [port2]);
  port1.onmessage = ({ data }) => (data instanceof Uint8Array ? hear(data) : resolve(String(data?.ended)));
  document.body.append(frame);
  ended.then(() => (port1.close(), frame.remove()));
  return { ended, stop: () => resolve("stopped") };
}

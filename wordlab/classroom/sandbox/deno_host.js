// Hosts python.js on a desktop, in a Deno that may read one image and do nothing else.
// The job comes on standard input, after its length. When that input closes, wordlab has gone.

async function read(count) {
  const bytes = new Uint8Array(count);
  for (let had = 0; had < count;) had += (await Deno.stdin.read(bytes.subarray(had))) ?? Deno.exit(1);
  return bytes;
}

function write(stream, bytes) {
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}

const worker = new Worker(URL.createObjectURL(new Blob([Deno.readFileSync("python.js")])), { type: "module" });
worker.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) return write(Deno.stdout, data);
  write(Deno.stderr, new TextEncoder().encode(data.ended));
  Deno.exit(data.ended ? 1 : 0);
};
const length = new DataView((await read(4)).buffer).getUint32(0);
worker.postMessage({ job: length && await read(length) });
await read(1);

// The learner's files, as JupyterLite keeps them: in IndexedDB, each as a Jupyter contents model.
// They are reached directly, because the front page has no Jupyter.
import { databaseName } from "./learners.js";

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = request.oncomplete = () => resolve(request.result);
  request.onerror = request.onabort = () => reject(request.error);
});

// It is closed again at once, since an open database would hold up JupyterLite's setting up of it.
async function withFiles(mode, work) {
  const opening = indexedDB.open(databaseName());
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await settled(opening);
  try {
    if (mode === "readonly" && !database.objectStoreNames.contains("files")) return [];
    const transaction = database.transaction("files", mode);
    const request = work(transaction.objectStore("files"));
    await settled(transaction);
    return request?.result;
  } finally {
    database.close();
  }
}

export async function storedFiles() {
  return (await withFiles("readonly", (files) => files.getAll())).filter(({ type }) => type !== "directory");
}

// All are written, or none. Each needs only its path, format and content.
export function store(models) {
  const now = new Date().toISOString();
  const whole = (model) =>
    ({ created: now, writable: true, ...model, name: model.path.split("/").pop(), last_modified: now });
  return withFiles("readwrite", (files) => {
    for (const model of models) {
      const type = model.path.endsWith(".ipynb") ? "notebook" : "file";
      files.put(whole({ mimetype: "application/octet-stream", type, size: bytesOf(model).length, ...model }), model.path);
      for (const { index } of model.path.matchAll("/")) {
        const path = model.path.slice(0, index);
        files.put(whole({ path, type: "directory", format: "json", content: null, size: 0 }), path);
      }
    }
  });
}

// A copy under a name that has the time in it, as "ghost (until 2030-01-31 14.05.09).ipynb".
export function putAside(model) {
  const time = new Date().toLocaleString("sv").replaceAll(":", ".");
  return { ...model, path: model.path.replace(/(\.[^./]*)?$/, ` (until ${time})$1`) };
}

export const isPutAside = (path) => path.includes(" (until ");

export function bytesOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content ?? ""), (sign) => sign.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content, null, 1) : content ?? "");
}

export function deleteFiles(onBlocked) {
  return settled(Object.assign(indexedDB.deleteDatabase(databaseName()), { onblocked: onBlocked }));
}

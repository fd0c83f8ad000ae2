// The files of a drop, each with its path. A folder is opened all the way down.

export async function filesIn({ items }) {
  const dropped = [...items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  return (await Promise.all(dropped.map(([entry, file]) => (entry ? inEntry(entry) : [[file.name, file]])))).flat();
}

async function inEntry(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader(), files = [];
  // It gives at most a hundred at a time.
  for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length;) {
    for (const each of some) files.push(...await inEntry(each));
  }
  return files;
}

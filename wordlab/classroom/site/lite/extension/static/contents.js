// Rules for JupyterLite's contents manager, which has none of a Jupyter server's.
import { othersHaveSaved, vacate } from "./tabs.js";
import { isPublished } from "./work.js";

export function guardContents(contents, isLessonPage) {
  const [get, rename, save] = ["get", "rename", "save"].map((name) => contents[name].bind(contents));

  // Jupyter runs the scripts in a cell's stored outputs if the file itself says that it is trusted.
  contents.get = async (...request) => {
    await othersHaveSaved();
    const model = await get(...request);
    for (const cell of Array.isArray(model.content?.cells) ? model.content.cells : []) delete cell?.metadata?.trusted;
    return model;
  };

  contents.rename = async (path, newPath) => {
    if (await isPublished(path)) throw new Error("A lesson keeps its name, so that its link still finds your work.");
    if (/[%#?:\\]/.test(newPath)) throw new Error("A name cannot have % # ? : or \\ in it.");
    if (await get(newPath).catch(() => null)) throw new Error(`There is already a file called ${newPath}.`);
    return rename(path, newPath);
  };

  // As on an upload, over a notebook that another tab has open.
  contents.save = async (path, file) => {
    if (!isLessonPage && path.endsWith(".ipynb")) await vacate([path]);
    return save(path, file);
  };
}

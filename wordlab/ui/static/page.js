// Joins graph.js to a picture saved as a page.
import { mountGraph } from "./graph.js";
const { picture, themes } = JSON.parse(document.getElementById("data").textContent);
document.title = picture.description;
document.body.dataset.jpThemeLight = String(!matchMedia("(prefers-color-scheme: dark)").matches);
mountGraph(document.body, globalThis.vis, themes).show(picture);

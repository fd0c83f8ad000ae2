// Joins graph.js to a picture saved as a page.
const saved = JSON.parse(document.getElementById("data").textContent);
mountGraph(document.body, globalThis.vis, saved.themes, () => {}).show(saved.picture);

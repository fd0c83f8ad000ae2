// Draws a picture with vis-network.
import { makeCamera } from "./camera.js";
import { addElement, makeNetwork } from "./canvas.js";
import { addKeepButton, imageOf } from "./export.js";
import { followKeys, followPointer } from "./pointing.js";
import { drawLines, reconcile } from "./styling.js";

/**
 * @param {HTMLElement} parent
 * @param {any} vis The vis-network library.
 * @param {{light: object, dark: object}} themes
 * @param {object} [options]
 * @param {(node: string) => void} [options.onClick]
 * @param {(picture: object) => string} [options.pageOf] Gives the text of a page, if one can be made.
 */
export function mountGraph(parent, vis, themes, { onClick = () => {}, pageOf } = {}) {
  const frame = addElement(parent, "div", { className: "wl-graph", role: "img" });
  const footer = addElement(parent, "div", { className: "wl-graph-footer" });
  const legend = addElement(footer, "span", { className: "wl-legend" });
  const spoken = addElement(footer, "span", { className: "wl-spoken", ariaLive: "polite" });
  const network = makeNetwork(frame, vis);
  // The size is noted when it changes, because asking for it makes the browser lay out the page.
  const state = { picture: null, drawn: new Map(), size: { x: 0, y: 0 } };
  const theme = () => themes[document.body.dataset.jpThemeLight === "false" ? "dark" : "light"];
  const restyle = () => reconcile(network, state.drawn, state.picture.nodes, theme());
  frame.network = network; // For tests and the browser's console.
  frame.firstChild.tabIndex = 0;
  network.on("beforeDrawing", (canvas) => state.picture && drawLines(canvas, state.picture, theme()));

  const camera = makeCamera(network, state);
  const hideTip = followPointer(frame, network, state, camera, onClick);
  const ignoreKeys = followKeys(frame, network, state, camera, onClick, spoken);
  const buttons = addElement(footer, "div", { className: "wl-graph-buttons" });
  for (const [textContent, title, onclick] of [
    ["−", "Zoom out", () => camera.zoom(0.8)],
    ["+", "Zoom in", () => camera.zoom(1.25)],
    ["Fit", "Fit the whole picture", camera.showAll],
  ]) addElement(buttons, "button", { textContent, title, ariaLabel: title, onclick });
  const closeMenu = addKeepButton(buttons, state, [
    ["as an image", ".png", (picture) => imageOf(picture, vis, theme())],
    ...(pageOf ? [["as a web page", ".html", async (shown) => new Blob([await pageOf(shown)])]] : []),
  ]);
  frame.addEventListener("pointerdown", closeMenu);

  function show(picture) {
    if (!picture?.nodes) return;
    if (picture.legend !== state.picture?.legend) showLegend(legend, picture.legend);
    state.picture = picture;
    frame.ariaLabel = picture.alternative;
    hideTip();
    closeMenu();
    // vis-network would draw again after every change. Held back, it draws once, next frame.
    network.renderer.allowRedraw = false;
    restyle();
    camera.settle();
    network.renderer.allowRedraw = true;
    network.body.emitter.emit("_requestRedraw");
  }

  // A canvas that was hidden, as it is during a change of theme, needs its size again.
  function resize() {
    state.size = { x: frame.clientWidth, y: frame.clientHeight };
    if (!state.size.x) return;
    const view = { position: network.getViewPosition(), scale: network.getScale() };
    network.setSize(`${state.size.x}px`, `${state.size.y}px`);
    if (view.scale > 0) network.moveTo(view);
    camera.settle();
    network.redraw();
  }
  const sizeObserver = new ResizeObserver(resize);
  const themeObserver = new MutationObserver(() => state.picture && restyle());
  sizeObserver.observe(frame);
  themeObserver.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });

  function destroy() {
    ignoreKeys();
    sizeObserver.disconnect();
    themeObserver.disconnect();
    network.destroy();
  }

  return { show, resetView: camera.reset, destroy };
}

// Wide spaces part a legend's entries. A line breaks between them if it can.
function showLegend(legend, text) {
  legend.replaceChildren();
  for (const textContent of text.split("   ")) addElement(legend, "span", { textContent });
}

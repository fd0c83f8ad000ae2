// The Keep button. Files are made in the browser, so they land on the viewer's own computer.
import { MARGIN } from "./camera.js";
import { addElement, makeNetwork } from "./canvas.js";
import { drawLines, reconcile } from "./styling.js";

const LARGEST_IMAGE = 6000; // Pixels, along the longer side.

function download(blob, { description }, suffix) {
  const words = description.match(/[\p{L}\p{N}]+/gu) ?? ["picture"];
  const href = URL.createObjectURL(blob), name = words.join("-").toLowerCase().slice(0, 60);
  Object.assign(document.createElement("a"), { href, download: name + suffix }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The whole picture and its legend, whatever part of it is in view.
export function imageOf(picture, vis, theme) {
  const [left, top, right, bottom] = picture.bounds;
  const width = right - left + 4 * MARGIN, height = bottom - top + 4 * MARGIN;
  const scale = Math.min(2, LARGEST_IMAGE / Math.max(width, height));
  const holder = addElement(document.body, "div", {
    style: `position:fixed;visibility:hidden;width:${width * scale}px;height:${height * scale}px`,
  });
  const network = makeNetwork(holder, vis);
  reconcile(network, new Map(), picture.nodes, theme);
  network.on("beforeDrawing", (canvas) => drawLines(canvas, picture, theme));
  network.moveTo({ position: { x: (left + right) / 2, y: (top + bottom) / 2 }, scale });
  network.redraw();

  const image = Object.assign(document.createElement("canvas"), {
    width: width * scale, height: height * scale + (picture.legend ? 56 : 0),
  });
  const canvas = image.getContext("2d");
  canvas.fillStyle = theme.paper;
  canvas.fillRect(0, 0, image.width, image.height);
  canvas.drawImage(holder.querySelector("canvas"), 0, 0, width * scale, height * scale);
  Object.assign(canvas, { fillStyle: theme.ink, font: "28px system-ui, sans-serif" });
  canvas.fillText(picture.legend, 24, image.height - 22, image.width - 48);
  network.destroy();
  holder.remove();
  return new Promise((resolve) => image.toBlob(resolve));
}

// `makers` has each choice's label, the file's suffix, and a function that makes the file.
export function addKeepButton(parent, state, makers) {
  const button = addElement(parent, "button", {
    textContent: "Keep", title: "Keep this picture as a file", ariaExpanded: "false",
  });
  const menu = addElement(parent, "div", { className: "wl-keep" });
  const close = () => { button.ariaExpanded = "false"; };
  button.onclick = ({ detail }) => {
    button.ariaExpanded = String(detail > 1 || button.ariaExpanded === "false");
  };
  for (const [textContent, suffix, make] of makers) {
    const onclick = async () => {
      close();
      const { picture } = state;
      download(await make(picture), picture, suffix);
    };
    addElement(menu, "button", { textContent, onclick });
  }
  return close;
}

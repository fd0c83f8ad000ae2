// The pointer and the keys on a picture: tips, clicks, zooming and panning.
import { clamp } from "./camera.js";
import { addElement } from "./canvas.js";

const PAN_STEP = 60;
const ARROWS = {
  ArrowLeft: ["x", -1], ArrowRight: ["x", 1], ArrowUp: ["y", -1], ArrowDown: ["y", 1],
};

// Returns a function that hides the tip. vis-network's own tips outlive their nodes.
export function followPointer(frame, network, state, camera, onClick) {
  const tip = addElement(frame, "div", { className: "wl-tip", hidden: true });
  const nodeAt = (point) => state.drawn.get(network.getNodeAt(point))?.node;
  const hideTip = () => { tip.hidden = true; };

  frame.addEventListener("mousemove", ({ offsetX: x, offsetY: y, buttons }) => {
    const node = buttons ? undefined : nodeAt({ x, y });
    frame.style.cursor = node?.clickable ? "pointer" : "";
    tip.hidden = !node?.title;
    if (tip.hidden) return;
    tip.textContent = node.title;
    const below = y + 24 + tip.offsetHeight < state.size.y;
    tip.style.left = `${clamp(x, 0, state.size.x - tip.offsetWidth)}px`;
    tip.style.top = `${below ? y + 24 : y - 16 - tip.offsetHeight}px`;
  });
  frame.addEventListener("mouseleave", hideTip);
  frame.addEventListener("wheel", (event) => {
    event.stopPropagation();
    hideTip();
    if (!event.ctrlKey && !event.metaKey) return; // The wheel alone must scroll the notebook.
    event.preventDefault();
    camera.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
  }, { capture: true, passive: false });
  network.on("click", ({ pointer }) => {
    const node = nodeAt(pointer.DOM);
    if (node?.clickable) onClick(node.id);
  });
  return hideTip;
}

// Arrows pan from anywhere on the board, unless they have another job there.
function isFreeToPan(frame, { target, key }) {
  if (frame.contains(target)) return true;
  const board = frame.closest(".wl-board") ?? frame.parentElement;
  if (!board.contains(target) || board.querySelector(`.wl-key-${key}`)) return false;
  if (target.matches(".wl-entry input")) return !target.value;
  return !target.closest("input, select, textarea, [role=slider]");
}

// Returns a function that stops listening.
export function followKeys(frame, network, state, camera, onClick, spoken) {
  let cursor = null; // The keyboard's way to click: Shift and the arrows move a ring.

  function moveRing(step) {
    const choices = state.picture.nodes.filter((node) => node.clickable);
    const place = choices.findIndex(({ id }) => id === cursor);
    const node = choices.at((place + step) % choices.length);
    if (!node) return;
    cursor = node.id;
    spoken.textContent = node.title || node.label;
    camera.reveal([cursor]);
  }

  function onKey(event) {
    if (!state.picture || !state.size.x || event.ctrlKey || event.metaKey || event.altKey) return;
    const [axis, step] = ARROWS[event.key] ?? [], inside = frame.contains(event.target);
    if (event.key === "Enter" && !event.shiftKey && inside && state.drawn.has(cursor)) onClick(cursor);
    else if (axis && event.shiftKey && inside) moveRing(step);
    else if (axis && !event.shiftKey && isFreeToPan(frame, event)) camera.pan(axis, step * PAN_STEP);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  frame.addEventListener("focusout", () => { cursor = null; network.redraw(); });
  network.on("afterDrawing", (canvas) => {
    if (!state.drawn.has(cursor)) return;
    const { left, top, right, bottom } = network.getBoundingBox(cursor);
    Object.assign(canvas, { strokeStyle: getComputedStyle(frame).color, lineWidth: 3 });
    canvas.strokeRect(left, top, right - left, bottom - top);
  });
  window.addEventListener("keydown", onKey, true);
  return () => window.removeEventListener("keydown", onKey, true);
}

// Keys that are pressed outside any editor. They do nothing, except to type into a board.
import { distanceFromSight } from "./dom.js";

const TAKES_KEYS = "input, textarea, select, .cm-editor, .wl-board:has(.wl-entry), .jp-Dialog, dialog";
const NEARLY_IN_SIGHT = 200; // Pixels. "Type a guess" may be the last line on the screen.

export function sendTypingToABoard(event, page) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (!/^\S$/u.test(key) || ctrlKey || metaKey || altKey || target.closest(TAKES_KEYS)) return;
  const boards = [...page.querySelectorAll(".wl-board:has(.wl-entry input:enabled)")];
  const near = boards.filter((board) => distanceFromSight(board, page) <= NEARLY_IN_SIGHT);
  const [board] = near.sort((a, b) => offCentre(a) - offCentre(b));
  const name = page.querySelector("#wl-name-form input");
  const isName = /\p{L}/u.test(key) && distanceFromSight(name, page) === 0;
  if (isName) name.focus(); // The key lands wherever the focus now is.
  else if (board) {
    board.scrollIntoView({ block: "nearest" });
    board.querySelector(".wl-entry input").focus();
  }
}

// The browser gives Ctrl+Z to whatever was typed in last, even if that is out of sight.
export function refuseUndoFromElsewhere(event) {
  if (!event.inputType.startsWith("history") || event.target.contains(document.activeElement)) return;
  event.preventDefault();
  event.stopPropagation();
}

function offCentre(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

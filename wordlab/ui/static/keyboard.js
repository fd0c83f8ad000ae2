// Keeps a board's keys away from JupyterLab, where "dd" would delete the game's cell.

const TYPING_PLACES = "input, select, textarea, label";
const IN_HEADER = ".wl-in-header *"; // These change the game as soon as they change.
const CLICKER = { PageDown: "ArrowRight", PageUp: "ArrowLeft" };

function goHome(board) {
  (board.querySelector(".wl-entry input") ?? board).focus({ preventScroll: true });
}

// JupyterLab's own Shift+Enter would run the cell again, and so wipe the game.
function moveToNextCell(board) {
  const cell = board.closest(".jp-Cell");
  cell?.focus({ preventScroll: true });
  const down = { key: "ArrowDown", keyCode: 40, bubbles: true, cancelable: true };
  cell?.dispatchEvent(new KeyboardEvent("keydown", down));
}

function onKey(event) {
  const { currentTarget: board, target, key } = event;
  const command = event.ctrlKey || event.metaKey;
  if (command && key === "s") return; // Saving the notebook is always welcome.
  event.stopPropagation();
  if (command || event.defaultPrevented) return;
  if (key === "Enter" && event.repeat) return event.preventDefault();
  const writing = target.matches("textarea") || (target.matches(".wl-entry input") && target.value);
  if (key === "Enter" && event.shiftKey && !writing) {
    event.preventDefault();
    moveToNextCell(board);
  } else if (/^\S$/u.test(key)) {
    if (target.matches(IN_HEADER) || !target.closest(TYPING_PLACES)) goHome(board); // It lands there.
  } else if (target.matches(IN_HEADER) && target.matches("select")) {
    browse(target, event);
  } else if (key.startsWith("Arrow") && !usesArrows(target)) {
    board.querySelector(`.wl-key-${key}`)?.click();
  }
}

// It listens on the way down, because a box for pasting keeps its keys to itself.
function onClicker(event) {
  const isAfterPasting = event.target.matches(".wl-paste textarea") && event.key.startsWith("Arrow");
  const button = event.currentTarget.querySelector(`.wl-key-${isAfterPasting ? event.key : CLICKER[event.key]}`);
  if (button) event.preventDefault();
  button?.click();
}

function usesArrows(target) {
  if (target.matches(".wl-entry input")) return Boolean(target.value);
  return Boolean(target.closest(`${TYPING_PLACES}, [role=slider]`));
}

// A closed menu reports a change at every arrow press. Only where the player stops is a choice.
function browse(menu, event) {
  if (event.key === "Enter" && menu.unsent) {
    event.preventDefault();
    return goHome(event.currentTarget);
  }
  menu.browsing = true;
  setTimeout(() => { menu.browsing = false; });
}

function onChange(event) {
  const { currentTarget: board, target } = event;
  if (!target.matches(IN_HEADER)) return;
  target.unsent = target.browsing;
  if (target.unsent) event.stopPropagation();
  else if (target.matches("select:focus")) goHome(board);
}

function onLeave({ target }) {
  target.browsing = false;
  if (target.unsent) target.dispatchEvent(new Event("change", { bubbles: true }));
}

function onPointerUp({ currentTarget: board, target }) {
  if (!target.closest(TYPING_PLACES)) goHome(board);
}

// A board is guarded when it is first touched, because it joins the page after this code runs.
function guard({ target }) {
  const board = target.closest?.(".wl-board");
  if (!board || board.dataset.guarded) return;
  board.dataset.guarded = "yes";
  board.tabIndex = -1;
  board.addEventListener("keydown", onKey);
  board.addEventListener("keydown", onClicker, true);
  board.addEventListener("change", onChange, true);
  board.addEventListener("focusout", onLeave);
  board.addEventListener("pointerup", onPointerUp);
  board.addEventListener("click", (event) => event.detail && onPointerUp(event));
}

if (!globalThis.wordlabGuarding) {
  globalThis.wordlabGuarding = true;
  window.addEventListener("focusin", guard, true);
  window.addEventListener("pointerdown", guard, true);
}

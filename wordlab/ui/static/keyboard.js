// Keeps a board's keys away from JupyterLab, where "dd" would delete the game's cell.

const TYPING_PLACES = "input, select, textarea, label";

function homeOf(board) {
  return board.querySelector(".wl-entry input") ?? board;
}

function onKey(event) {
  const board = event.currentTarget;
  const command = event.ctrlKey || event.metaKey;
  if (command && event.key === "s") return; // Saving the notebook is always welcome.
  event.stopPropagation();
  if (command || event.defaultPrevented || event.target.closest(TYPING_PLACES)) return;
  if (/^\S$/u.test(event.key)) {
    homeOf(board).focus({ preventScroll: true }); // The letter lands in the field.
  } else if (event.key.startsWith("Arrow") && !event.target.closest("[role=slider]")) {
    board.querySelector(`.wl-key-${event.key}`)?.click();
  }
}

function onPointerUp({ currentTarget: board, target }) {
  if (!target.closest(TYPING_PLACES)) homeOf(board).focus({ preventScroll: true });
}

// A board is guarded when it is first touched, because it joins the page after this code runs.
function guard({ target }) {
  const board = target.closest?.(".wl-board");
  if (!board || board.dataset.guarded) return;
  board.dataset.guarded = "yes";
  board.tabIndex = -1;
  board.addEventListener("keydown", onKey);
  board.addEventListener("pointerup", onPointerUp);
  board.addEventListener("click", (event) => event.detail && onPointerUp(event));
}

if (!globalThis.wordlabGuarding) {
  globalThis.wordlabGuarding = true;
  window.addEventListener("focusin", guard, true);
  window.addEventListener("pointerdown", guard, true);
}

// On the projector, the keyboard belongs to the board on show, so nobody has to click in it first.

export function keepFocusOnTheBoard(page, signal) {
  let focused;
  function focus() {
    const board = [...page.querySelectorAll(".wl-board")].find((each) => each.offsetParent);
    const target = board?.querySelector(".wl-entry input") ?? board;
    if (!target || target === focused) return;
    board.tabIndex = -1;
    (focused = target).focus({ preventScroll: true });
  }
  const observer = new MutationObserver(focus);
  observer.observe(page, { childList: true, subtree: true, attributeFilter: ["class"] });
  signal.addEventListener("abort", () => observer.disconnect());
  page.addEventListener("pointerup", ({ target }) => {
    if (!target.closest(".lm-TabBar")) return;
    focused = null; // The tab that was on show already may have been pressed.
    setTimeout(focus);
  }, { capture: true });
}

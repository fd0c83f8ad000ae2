// Keys and clicks can come faster than pages. Each waits for the page that the one before it asked for.
// Otherwise a comment would begin on one answer's page, and its digits would be marks on the next.
export const FIELDS = "input:not(#project), textarea, select";
const EDITS = { Backspace: "delete", Enter: "insertLineBreak" };
const waiting = [];
let pagesToCome = 0;

export function inTurn(deed) {
  if (pagesToCome) waiting.push(deed);
  else deed();
}

export async function holdUntil(isDrawn) {
  pagesToCome += 1;
  await isDrawn;
  pagesToCome -= 1;
  while (waiting.length && !pagesToCome) waiting.shift()();
}

export function leaveField() {
  document.querySelector("main")?.focus();
}

// Says whether the key was one of the desk's own.
function obey(key) {
  const focused = document.activeElement;
  if (key === "Enter" && focused.matches("input")) {
    leaveField();
    return true;
  }
  if (focused.matches(FIELDS) || (key === "Enter" && focused.matches("button, a, summary"))) return false;
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-key]")]);
  const control = controls.find(({ dataset }) => dataset.key.toLowerCase() === key.toLowerCase());
  if (control instanceof HTMLInputElement) {
    control.focus();
    control.setSelectionRange(control.value.length, control.value.length);
  } else control?.click();
  return Boolean(control);
}

function type(key) {
  if ([...key].length === 1) document.execCommand("insertText", false, key);
  else if (key in EDITS) document.execCommand(EDITS[key]);
}

addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(key)) return;
  if (pagesToCome) {
    event.preventDefault();
    if (!event.repeat) waiting.push(() => obey(key) || type(key));
  } else if (!event.repeat && obey(key)) event.preventDefault();
});

// The cursor goes to a field of the page to come, and not to one that is about to go.
addEventListener("mousedown", (event) => {
  if (!pagesToCome) return;
  event.preventDefault();
  const name = /** @type {Element} */ (event.target).closest(FIELDS)?.getAttribute("name");
  waiting.push(() => /** @type {HTMLElement} */ (document.querySelector(name ? `main [name="${name}"]` : "main"))?.focus());
});

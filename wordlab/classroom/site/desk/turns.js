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

export const isTyping = () => document.activeElement.matches(FIELDS);

export function leaveField() {
  if (isTyping()) document.querySelector("main").focus();
}

// Words that begin outside a field are a comment. Were they ignored, their digits would be marks.
function beginComment() {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("input[name=comment]"));
  if (!field || isTyping()) return;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

// Says whether the key was one of the desk's own.
function obey(key) {
  const focused = document.activeElement;
  if (key === "Escape" || (key === "Enter" && focused.matches("input"))) {
    leaveField();
    return true;
  }
  if (isTyping() || ([" ", "Enter"].includes(key) && focused.matches("button, a, summary, input"))) return false;
  const control = /** @type {HTMLElement} */ (document.querySelector(`[data-key="${CSS.escape(key)}"]`));
  if (control) control.click();
  else if (/^\D$/u.test(key)) beginComment();
  return Boolean(control);
}

const insert = (text) => document.execCommand("insertText", false, text);

function type(key) {
  if ([...key].length === 1) insert(key);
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

addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  event.preventDefault();
  inTurn(() => (beginComment(), insert(text)));
});

// The cursor goes to a field of the page to come, and not to one that is about to go.
addEventListener("mousedown", (event) => {
  if (!pagesToCome) return;
  event.preventDefault();
  const name = /** @type {Element} */ (event.target).closest(FIELDS)?.getAttribute("name");
  waiting.push(() => /** @type {HTMLElement} */ (document.querySelector(name ? `main [name="${name}"]` : "main"))?.focus());
});

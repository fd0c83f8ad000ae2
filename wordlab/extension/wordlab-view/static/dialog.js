// A question that covers the page until it is answered. The site's front page uses it too.
import { button, element, ignoreSecondClicks, loadStyle } from "./dom.js";

const styled = loadStyle(new URL("dialog.css", import.meta.url));
ignoreSecondClicks(".wl-dialog");

/**
 * @template T
 * @param {string} title
 * @param {(Node | string)[]} parts What stands above the buttons. A string is a paragraph.
 * @param {{label: string, value: T, shows?: Node}[]} choices In a field, Enter picks the first.
 * @param {{wayOut?: string | null, hidesPage?: boolean, signal?: AbortSignal}} [options]
 * @returns {Promise<T | undefined>}
 */
export async function ask(title, parts, choices, { wayOut = "Cancel", hidesPage = false, signal } = {}) {
  await styled;
  if (signal?.aborted) return undefined;
  const { promise, resolve } = Promise.withResolvers();
  const finish = (value) => (dialog.remove(), resolve(value));
  const heading = element("h2", { tabIndex: -1 }, title);
  const buttons = choices.flatMap(({ label, value, shows }) => [shows ?? "", button(label, () => finish(value))]);
  const form = element("form", { onsubmit: (event) => (event.preventDefault(), finish(choices[0]?.value)) },
    heading,
    ...parts.map((part) => (typeof part === "string" ? element("p", {}, part) : part)),
    element("div", { className: "wl-choices" }, ...buttons, wayOut ? button(wayOut, () => finish()) : ""));
  const dialog = element("dialog", { className: "wl-dialog", ariaLabel: title }, form);
  dialog.classList.toggle("wl-hides-page", hidesPage);
  Object.assign(dialog.dataset, { lmSuppressShortcuts: true, jpSuppressContextMenu: true });
  signal?.addEventListener("abort", () => finish());
  dialog.onclose = () => (wayOut ? finish() : dialog.isConnected && dialog.showModal());
  document.body.appendChild(dialog).showModal();
  /** @type {HTMLElement} */ (form.querySelector("input[type=text]") ?? heading).focus(); // So that a stray key presses no button.
  return promise;
}

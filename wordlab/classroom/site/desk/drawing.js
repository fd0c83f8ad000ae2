// Puts a new page on the desk. In the same view, what the teacher has opened, chosen and scrolled to stays.
const CHOICES = "form [name]:not([data-act])";
const main = () => document.querySelector("main");
const all = (selector) => /** @type {any[]} */ ([...main().querySelectorAll(selector)]);
export const edited = new WeakSet();
let shown = "";

addEventListener("input", ({ target }) => edited.add(target));

export function draw(html, view) {
  const isSameView = view === location.hash.slice(1);
  history.replaceState(null, "", `#${view}`);
  if (html === shown) return;
  const top = main().scrollTop, details = all("details"), choices = all(CHOICES);
  document.getElementById("desk").innerHTML = shown = html;
  main().focus();
  if (!isSameView) return;
  all("details").forEach((each, place) => { each.open = details[place]?.open ?? each.open; });
  all(CHOICES).forEach((each, place) => {
    if (!edited.has(choices[place])) return;
    each.value = choices[place].value;
    edited.add(each);
  });
  main().scrollTop = top;
}

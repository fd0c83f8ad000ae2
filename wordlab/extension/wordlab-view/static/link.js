// A link to a sitting, which may hold the class code of its challenge.
import { ask } from "./dialog.js";
import { element } from "./dom.js";
import { thisTab } from "./storage.js";

export const fileOf = (path) => path.split("/").pop();

// Jupyter tidies the address as it starts, so a link is read from the visit itself.
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const { searchParams, pathname } = new URL(visit?.type === "navigate" ? visit.name : "about:blank");
const file = fileOf(searchParams.get("path") ?? decodeURIComponent(pathname));
if (searchParams.has("sitting")) thisTab.set("sitting", { file, number: Number(searchParams.get("sitting")) });
if (searchParams.has("code")) thisTab.set(`code:${file}`, searchParams.get("code"));

export const classCodeFor = ({ path }) => thisTab.get(`code:${fileOf(path)}`) ?? "";

export function showLink(link) {
  const field = element("input", { type: "text", value: link, readOnly: true, ariaLabel: "The link", onfocus: () => field.select() });
  const oninput = () => { field.value = link + (code.value.trim() && `&code=${encodeURIComponent(code.value.trim())}`); };
  const code = element("input", { type: "text", maxLength: 12, oninput });
  const parts = ["Copy it, to set this sitting as work.", field, element("label", {}, "A class code for its challenge, if you want one", code)];
  ask("A link to this sitting", parts, [], { wayOut: "Done" });
}

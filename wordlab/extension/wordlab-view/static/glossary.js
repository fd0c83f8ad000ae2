// Lets a word of the glossary explain itself where it stands.
import { element } from "./dom.js";

const NOT_PROSE = "a, code, pre, th, h1, h2, h3, h4, summary, .wl-term, .wl-meaning";

// Only its first use in this text, so that the page is not covered in marks.
export function explainTerms(text, meanings) {
  for (const term of Object.keys(meanings).sort((one, other) => other.length - one.length)) {
    const spelling = term.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"), isName = /^\p{Lu}/u.test(term);
    const pattern = new RegExp(`(?<![\\p{L}-])${spelling}s?(?![\\p{L}-])`, isName ? "u" : "iu");
    const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
    for (let node; (node = /** @type {Text} */ (walker.nextNode()));) {
      const found = node.data.match(pattern);
      if (!found || node.parentElement.closest(NOT_PROSE)) continue;
      const isBeingExplained = node.parentElement.closest("strong");
      if (!isBeingExplained) mark(node.splitText(found.index), found[0], String(meanings[term]));
      break;
    }
  }
}

function mark(rest, word, meaning) {
  const said = element("span", { className: "wl-meaning", hidden: true }, meaning);
  const term = element("button", { type: "button", className: "wl-term", ariaExpanded: "false", title: meaning }, word);
  term.onclick = ({ detail }) => {
    if (detail < 2) term.ariaExpanded = String(!(said.hidden = !said.hidden));
  };
  rest.deleteData(0, word.length);
  rest.before(term, said);
}

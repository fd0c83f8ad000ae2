// Whatever came from a hand-in goes into the page as text, and never as HTML.
const byId = (id) => document.getElementById(id);
const menuById = (id) => /** @type {HTMLSelectElement} */ (byId(id));
const data = JSON.parse(byId("data").textContent);
const names = data.standings.map((row) => row.name);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function showStandings() {
  byId("summary").textContent =
    `The share of its games that each bot won. Each pair played ${data.each}, ` +
    `which makes ${data.games.toLocaleString("en")} in all. The seed was ${data.seed}.`;
  byId("places").classList.toggle("many", names.length > 14);
  for (const { place, name, wins, games, share } of data.standings) {
    const kind = place === null ? "sample" : place <= 3 ? "top" : "";
    const row = make("li", kind, make("span", "", place ?? ""), make("span", "name", name), share);
    row.style.setProperty("--share", share);
    row.title = `${name}: ${wins} of ${games}`;
    byId("places").append(row);
  }
}

// Rows and columns have letters, so that nobody takes them for places.
const letter = (n) => (n < 26 ? "" : letter(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));

function showGrid() {
  byId("grid-help").textContent =
    `Games that the row won against the column, out of ${data.each}. ` +
    "More than half is underlined. Press one to replay.";
  const table = byId("cells");
  table.style.setProperty("--rows", names.length + 1);
  const heads = names.map((name, n) => Object.assign(make("th", "", letter(n)), { title: name }));
  table.append(make("tr", "", make("th", ""), make("th", ""), ...heads));
  names.forEach((name, one) => {
    const cells = names.map((_, other) => make("td", "", one === other ? "" : gridButton(one, other)));
    table.append(make("tr", "", make("th", "name", name), make("th", "", letter(one)), ...cells));
  });
}

function gridButton(one, other) {
  const [won, lost] = [data.wins[one][other], data.wins[other][one]];
  const button = make("button", won > lost ? "won" : won < lost ? "lost" : "", won);
  button.title = score(one, other);
  button.onclick = () => {
    choosePair(one, other);
    location.hash = "replay";
  };
  return button;
}

const score = (one, other) =>
  `${names[one]} won ${data.wins[one][other]}, and ${names[other]} won ${data.wins[other][one]}.`;

let games = [];
let shown = 0; // How many of the game's moves are on show. One more shows its ending.

function choosePair(one, other) {
  if (one === other) other = one === 0 ? 1 : 0;
  [menuById("one").value, menuById("other").value] = [one, other];
  games = data.replays.filter(({ players }) => players.includes(one) && players.includes(other));
  const label = (game) => `Deal ${game.deal}: ${names[game.players[0]]} starts`;
  byId("game").replaceChildren(...games.map((game) => new Option(label(game))));
  byId("score").textContent = score(one, other);
  showMoves(0);
}

const MOST_WORDS = 8;
const times = (letter, text) => text.split(letter).length - 1;
const holds = (word, pile) => [...pile].every((letter) => times(letter, word) >= times(letter, pile));
const wordsThatHold = (deal, pile) => data.words[deal].split(" ").filter((word) => holds(word, pile));
const inWords = (words) => `${words.length} ${words.length === 1 ? "word" : "words"}`;

function moveRow(who, pile, added, words, verdict = "", ...remarks) {
  const tiles = [...pile].map((each, n) => make("span", n === pile.lastIndexOf(added) ? "new" : "", each));
  const cells = [make("td", "pile", ...tiles), make("td", "judged", verdict), make("td", "left", inWords(words))];
  return make("tr", "", make("th", "name", who), ...cells, make("td", "", ...remarks));
}

function whyItWasWon({ moves, decider, fault }, mover) {
  if (fault) return `It ${fault}.`;
  if (moves[decider]?.[2]) return `★ ${mover(decider)} threw away a win, and ${mover(decider + 1)} never gave it back.`;
  return `★ The deal was a win for ${mover(decider)}, who never let it go.`;
}

function showMoves(wanted) {
  const game = games[menuById("game").selectedIndex];
  const { players, deal, opening, moves, word, decider } = game;
  const mover = (n) => names[players[n % 2]];
  shown = Math.max(0, Math.min(wanted, moves.length + 1));
  const isOver = shown > moves.length;
  let pile = opening;
  let words = wordsThatHold(deal, pile);
  const rows = [moveRow("The pile", pile, null, words)];
  moves.slice(0, shown).forEach(([added, wins, missed, grounds], n) => {
    pile = [...pile, added].sort().join("");
    words = wordsThatHold(deal, pile);
    const verdict = make("b", `verdict ${wins ? "good" : "bad"}`, wins ? "✓ wins" : "▼ loses");
    const slip = missed ? make("b", "", ` Adding ${missed} would have won.`) : "";
    rows.push(moveRow(mover(n), pile, added, words, verdict, `${grounds}.`, slip));
    rows.at(-1).classList.toggle("decider", isOver && n === decider); // Sooner would give the end away.
  });
  byId("moves").replaceChildren(...rows);
  const more = words.length > MOST_WORDS ? ` and ${words.length - MOST_WORDS} more` : "";
  byId("holders").replaceChildren("Words that hold the pile: ", make("b", "", words.slice(0, MOST_WORDS).join(", ")), more);
  const fate = word ? `has to finish “${word}”` : "forfeits";
  const ending = `${mover(moves.length)} ${fate}, so ${mover(moves.length + 1)} wins.`;
  byId("ending").textContent = isOver ? ending : "";
  byId("why").textContent = isOver ? whyItWasWon(game, mover) : "";
  byId("back").ariaDisabled = String(shown === 0);
  byId("next").ariaDisabled = String(isOver);
}

function setUpReplays() {
  for (const list of [byId("one"), byId("other")]) {
    list.append(...names.map((name, n) => new Option(name, n)));
    list.onchange = () => choosePair(Number(menuById("one").value), Number(menuById("other").value));
  }
  byId("game").onchange = () => showMoves(0);
  byId("back").onclick = () => showMoves(shown - 1);
  byId("next").onclick = () => showMoves(shown + 1);
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
    if (step && location.hash === "#replay" && !event.altKey) {
      event.preventDefault(); // A list that has the focus would change too.
      showMoves(shown + step);
    }
  });
  choosePair(0, 1);
}

function showView() {
  const links = [...document.querySelector("nav").querySelectorAll("a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  for (const view of document.querySelectorAll("section")) {
    view.hidden = `#${view.dataset.view}` !== current.hash;
  }
}

showStandings();
showGrid();
setUpReplays();
byId("remarks").append(...data.notes.map((note) => make("li", "", note)));
addEventListener("hashchange", showView);
showView();

// Names a file that the network did not deliver. This is in the page itself, since any other
// file may be the one that is blocked.
(() => {
  const course = new URL("../", location.href).href;
  const plainFetch = fetch.bind(globalThis);
  const NEEDED = /\.(js|json|bin|css|ipynb)$/;
  const PATIENCE = 20_000; // Milliseconds on the loading screen before its files are looked at.
  const fileOf = (address) => new URL(address, location.href).href.split("?")[0];
  const isOurs = (address) => address.startsWith(course) && NEEDED.test(fileOf(address));
  const isPage = (text) => /^\s*<(!doctype|html|head|body|meta|script|title|h1|!--|\?xml)/i.test(text);

  // What came back, or nothing if that is as it should be.
  async function fault(address) {
    const response = await plainFetch(address, { cache: "no-cache" }).catch(() => null);
    const text = await response?.text().catch(() => null);
    if (typeof text !== "string") return "no answer, or a redirect to another site";
    const title = isPage(text) && new DOMParser().parseFromString(text, "text/html").title;
    const page = isPage(text) && `a web page${title ? ` titled "${title.slice(0, 100)}"` : ""}`;
    if (!response.ok) return `HTTP status ${response.status}${page ? `, with ${page}` : ""}`;
    if (page) return `${page}, in place of the file`;
    const type = response.headers.get("Content-Type") ?? "none";
    const wanted = { js: "javascript", css: "css" }[fileOf(address).split(".").pop()];
    if (wanted && !type.includes(wanted)) return `the type ${type}, in place of text/${wanted}`;
  }

  function show(address, cameBack) {
    const made = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const panel = Object.assign(made("div", ""), { id: "wl-blocked", role: "alert" });
    panel.style = "position: fixed; inset: 0; z-index: 20000; overflow: auto; padding: 6vmin 10vmin;" +
      "background: #fff; color: #16181d; font: 20px/1.4 system-ui, sans-serif; overflow-wrap: anywhere";
    const button = (label, onclick) => Object.assign(made("button", label),
      { onclick, style: "font: inherit; padding: 0.5em 1em; margin: 0 0.6em 0.6em 0" });
    panel.append(
      made("h1", "A part of wordlab did not arrive"),
      made("p", "Your work is kept. If trying again does not help, pass this to a technician:"),
      Object.assign(made("blockquote", ""), { innerText: `The file: ${fileOf(address)}\n` +
        `What came back: ${cameBack}\n\nEverything under ${course} must be on the host, and be let ` +
        "through any web filter unchanged. wordlab asks no other host for anything." }),
      button("Try again", () => location.reload()),
      button("Close", () => panel.remove()),
    );
    document.getElementById(panel.id)?.remove();
    document.body.append(panel);
  }

  // Looks at the suspect, and then at all that the page has asked for. Says if a fault was found.
  let inquiry;
  async function inquire(suspect) {
    const list = `${course}site.json`;
    const listed = await plainFetch(list, { cache: "no-cache" }).then((r) => r.json()).catch(() => null);
    const pathOf = (address) => decodeURIComponent(`course/${fileOf(address).slice(course.length)}`);
    const asked = performance.getEntriesByType("resource").map(({ name }) => name);
    // A worker's imports are not among the page's requests.
    const ofWorkers = Object.keys(listed ?? {}).filter((path) => /\/wordlab-(site|view)\/|\.worker\./.test(path));
    const addresses = [suspect ?? list, ...asked, ...ofWorkers.map((path) => `${course}../${path}`)];
    for (const address of addresses.map((each) => new URL(each, location.href).href)) {
      const exists = !listed || listed[pathOf(address)] || address.endsWith(".bin");
      const cameBack = isOurs(address) && exists && (await fault(address));
      if (cameBack) return show(address, cameBack), true;
    }
    return false;
  }
  const diagnose = (suspect) => (inquiry ??= inquire(suspect).finally(() => { inquiry = null; }));
  globalThis.wordlabNetwork = { diagnose, fault, plainFetch };

  addEventListener("error", ({ target, error, filename }) => {
    const { src, href } = /** @type {HTMLScriptElement & HTMLLinkElement} */ (target);
    const address = error instanceof SyntaxError ? filename : src || href;
    if (typeof address === "string" && isOurs(address)) diagnose(address);
  }, { capture: true });
  setTimeout(() => document.getElementById("wl-loading") && diagnose(), PATIENCE);

  // Jupyter would take its lists and lessons from the browser's cache, however old they are.
  globalThis.fetch = async (request, options) => {
    const address = new URL(request instanceof Request ? request.url : request, location.href).href;
    if (!address.startsWith(course)) return plainFetch(request, options);
    const answer = plainFetch(request, { ...options, cache: "no-cache" });
    if (!isOurs(address)) return answer;
    const response = await answer.catch(() => null);
    if (response?.ok && !isPage(await response.clone().text())) return response;
    if (response?.status !== 404) diagnose(address);
    // Given a block page for a lesson, Jupyter would not even open the learner's own copy.
    return response?.ok ? new Response(null, { status: 403 }) : answer;
  };
})();

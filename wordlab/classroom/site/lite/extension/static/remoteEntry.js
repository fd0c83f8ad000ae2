// JupyterLab loads an extension by calling init, with the modules that it shares, and then get.
(() => {
  const plugin = new URL("plugin.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  let shared;
  const jupyterModule = async (name) => (await Object.values(shared[name])[0].get())();
  (globalThis._JUPYTERLAB ??= {})["wordlab-site"] = {
    init: (modules) => { shared = modules; },
    async get() {
      const made = await (await import(plugin)).makePlugin(jupyterModule);
      return () => made;
    },
  };
})();

// The view's line to the kernel. wordlab/extension/session.py is at its other end.
import { host } from "./host.js";

const CONNECT = '__import__("wordlab.extension.session").extension.session.connect()';
const TO_INTERRUPT = 2000; // Milliseconds. Code that ignores an interrupt is ended by a restart.
const TO_CATCH_UP = 4000; // Milliseconds. After five, a browser may refuse a download.

let latest;
// A choice or a quiz's entry reaches the notebook by way of Python, so it may still be on its way.
export const caughtUp = () => latest?.echo();

export class Python {
  #channel = null;
  #restarting = false;
  #echoes = [];

  // `hear` is given each event that a question or a quiz reports.
  constructor(sessionContext, hear) {
    this.sessionContext = sessionContext;
    this.hear = hear;
  }

  get kernel() {
    return this.sessionContext.session?.kernel;
  }

  get isConnected() {
    return this.#channel?.isDisposed === false;
  }

  get isReachable() {
    const between = ["restarting", "autorestarting", "terminating", "dead"];
    return Boolean(this.kernel) && !between.includes(this.kernel.status) && !this.#restarting;
  }

  get isBusy() {
    return this.kernel?.status === "busy";
  }

  // Gives what the view showed when it last had this kernel.
  async connect() {
    let shown;
    this.kernel.registerCommTarget("wordlab.view", (channel, { content }) => {
      channel.onMsg = ({ content: { data } }) => (data.kind === "echo" ? this.#echoes[data.name]?.() : this.hear(data));
      latest = this;
      [this.#channel, shown] = [channel, content.data];
    });
    const request = { code: CONNECT, store_history: false, stop_on_error: false };
    const { content } = await this.kernel.requestExecute(request).done;
    if (content.status === "error" && content.ename !== "KeyboardInterrupt") {
      throw new MissingPackage(`${content.ename}: ${content.evalue}`);
    }
    return shown;
  }

  tell(news) {
    if (this.isConnected) this.#channel.send(news);
  }

  async echo() {
    if (!this.isConnected) return;
    await new Promise((resolve) => {
      this.tell({ echo: this.#echoes.push(resolve) - 1 });
      setTimeout(resolve, TO_CATCH_UP);
    });
  }

  // Only what the learner runs by hand may wait for typing: input() would hold up the rest.
  start(code, metadata, byHand) {
    const request = { code, allow_stdin: byHand, stop_on_error: false };
    return this.kernel.requestExecute(request, false, metadata);
  }

  async stop() {
    if (host.interrupts) {
      await this.kernel.interrupt();
      for (let waited = 0; waited < TO_INTERRUPT; waited += 50) {
        if (!this.isBusy) return;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }
    await this.restart();
  }

  async restart() {
    this.#restarting = true;
    try {
      const session = this.sessionContext;
      if (this.kernel && this.kernel.status !== "dead") await session.restartKernel();
      else await session.changeKernel({ name: session.kernelPreference.name || "python3" });
    } finally {
      this.#restarting = false;
    }
  }
}

export class MissingPackage extends Error {}

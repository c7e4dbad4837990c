// The preview has an entry of its own in the browser's history, so that Back leads from it to the form.

import { randomHex } from "../../lib/hex.js";

export class HistoryStep {
  #id = randomHex(8);

  constructor() {
    // A reload, or a return from another page, has landed on the entry of a preview that is gone.
    if (history.state?.preview) history.back();
  }

  /** @param {() => void} onLeft Called when the entry is left, by Back or in any other way. */
  enter(onLeft) {
    if (this.#isCurrent) return;
    history.pushState({ preview: this.#id }, "");
    addEventListener("popstate", onLeft, { once: true });
  }

  async leave() {
    if (!this.#isCurrent) return;
    // Going back takes a moment, in which a second call must not go back further.
    history.replaceState(null, "");
    history.back();
    await new Promise((arrived) => addEventListener("popstate", arrived, { once: true }));
  }

  get #isCurrent() {
    return history.state?.preview === this.#id;
  }
}

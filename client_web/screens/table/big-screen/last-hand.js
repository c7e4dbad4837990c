// The latest hand that the big screen has shown. Nobody is there to ask for it again.

/** @import { Showdown } from "../../../widgets/showdown/showdown.js" */
import { redraw } from "../../../lib/dom.js";

const READING_TIME_MS = 20_000;

export class LastHand {
  /** @type {Showdown | null} */
  showdown = null;
  /** Whether the room may still be reading its points. */
  isFresh = false;
  #timer = 0;

  /** @param {Showdown | null} onShow What the table shows now. */
  follow(onShow) {
    if (onShow && onShow !== this.showdown) {
      this.close();
      this.showdown = onShow;
      this.isFresh = true;
    }
    if (this.showdown?.done) this.#timer ||= setTimeout(() => this.#expire(), READING_TIME_MS);
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #expire() {
    this.isFresh = false;
    redraw();
  }
}

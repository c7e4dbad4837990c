// Just after the buttons have changed, the second half of a double tap must not press a new one.

import { redraw } from "../../lib/dom.js";

const DOUBLE_TAP_MS = 500;

export class TapGuard {
  isOn = false;
  #timer = 0;

  start() {
    this.isOn = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isOn = false;
      redraw();
    }, DOUBLE_TAP_MS);
  }
}

// Following a club's ledger, for a screen that asks again whenever it grows.

/** @import { Push } from "../../net/wire.js" */
/** @import { Club } from "./club.js" */
import { redraw } from "../../lib/dom.js";
import { isLong } from "./long-list.js";

// A large club ends hands all the time, and its sums are long, so they are asked for less often.
const PAUSE_MS_A_PLAYER = 10;

export class LedgerChanges {
  /** Goes up whenever the ledger may have changed. It is 0 until the ledger is followed. */
  count = 0;
  #club;
  #isPaused = false;
  #changedInPause = false;

  /** @param {Club} club */
  constructor(club) {
    this.#club = club;
  }

  /** For each sign-in. */
  async follow() {
    await this.#club.link.request("follow_ledger", {}).catch(() => null);
    // Anything may have happened while nobody was following.
    this.#count();
  }

  /** @param {Push} push */
  hear(push) {
    if (push.type === "ledger") this.#changed();
  }

  stop() {
    this.#club.link.request("follow_ledger", { on: false }).catch(() => null);
  }

  #changed() {
    this.#changedInPause = this.#isPaused;
    if (this.#isPaused) return;
    this.#count();
    const { players } = this.#club;
    if (!isLong(players)) return;
    this.#isPaused = true;
    setTimeout(() => {
      this.#isPaused = false;
      if (this.#changedInPause) this.#changed();
    }, players.length * PAUSE_MS_A_PLAYER);
  }

  #count() {
    this.count += 1;
    redraw();
  }
}

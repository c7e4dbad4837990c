// A game's totals as they are typed. They live in storage alone, so every tab shows the same and a reload loses nothing.

/** @import { EnteredNet, Requests } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
import { redraw } from "../../../lib/dom.js";
import { randomHex } from "../../../lib/hex.js";
import { t } from "../../../lib/language.js";
import { recall, remember } from "../../../lib/store.js";
import { isStranger, strangerId } from "../../../net/players.js";
import { attempt } from "../../../widgets/ui/toast.js";
import { pointsIn } from "./fields.js";

/**
 * @typedef {object} Typed
 * @property {string} night
 * @property {Record<string, string>} points By player, or by the `strangerId` of a name that is new to the club.
 */

/**
 * @typedef {object} Sending
 * @property {string} key
 * @property {Requests["enter_results"]} [sent] A request that has had no answer, and so may have been carried out.
 */

export class TotalsDraft {
  #club;
  #place;
  #replaces;

  /**
   * @param {Club} club
   * @param {{night?: string, replaces?: number}} purpose Each has a draft of its own.
   */
  constructor(club, { night, replaces }) {
    this.#club = club;
    this.#place = `totals:${club.id}:${replaces ?? night ?? ""}`;
    this.#replaces = replaces;
  }

  /** @returns {(Typed & Sending) | null} Null until something is typed. */
  get stored() {
    return recall(this.#place, null);
  }

  /** @param {Typed & Partial<Sending>} typed */
  write(typed) {
    remember(this.#place, { key: randomHex(12), ...this.stored, ...typed });
    redraw();
  }

  clear() {
    remember(this.#place, null);
    redraw();
  }

  /**
   * @param {Typed} typed
   * @param {boolean} again As a second game, though the night has the same totals.
   */
  send(typed, again) {
    const { night, points } = typed;
    const key = this.stored?.key ?? randomHex(12);
    const replacing = this.#replaces && { replaces: this.#replaces, reason: t("ledger.usual_reason") };
    const sent = { night, nets: netsOf(points), key, again, ...replacing };
    this.write({ night, points, key, sent });
    return this.resend(sent);
  }

  /**
   * @param {Requests["enter_results"]} request
   * @returns {Promise<"saved" | "identical" | "refused">}
   */
  async resend(request) {
    const reply = await attempt(this.#club.insist("enter_results", request));
    const isSaved = reply !== null && (reply.new || reply.resent || Boolean(request.replaces));
    const { stored } = this;
    // Another tab may have finished with this draft, and begun the next.
    if (stored?.key === request.key) {
      if (isSaved) this.clear();
      else this.write({ ...stored, sent: undefined });
    }
    if (isSaved) return "saved";
    return reply ? "identical" : "refused";
  }
}

/** @param {string} id A `strangerId`. */
export function nameOfStranger(id) {
  return id.slice(strangerId("").length);
}

/**
 * @param {Typed["points"]} typed
 * @returns {EnteredNet[]}
 */
function netsOf(typed) {
  return Object.entries(typed).flatMap(([id, text]) => {
    const points = pointsIn(text);
    if (points === null) return [];
    return isStranger(id) ? { name: nameOfStranger(id), points } : { player: id, points };
  });
}

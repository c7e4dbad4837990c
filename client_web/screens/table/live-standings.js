// The club's standings at a table: asked for once, and then kept up by the lines that come with its views.

/** @import { ClubView, Standing, TableView } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { redraw } from "../../lib/dom.js";
import { attempt } from "../../widgets/ui/toast.js";

export class LiveStandings {
  /** @type {Standing[] | null} */
  #latest = null;
  /** @type {Standing[] | null} */
  #shown = null;
  #clubVersion = "";
  #isAwaitingView = true;
  #club;
  #isWithheld;

  /**
   * @param {Club} club
   * @param {() => boolean} isWithheld Whether new points would give a reveal away.
   */
  constructor(club, isWithheld) {
    this.#club = club;
    this.#isWithheld = isWithheld;
    if (club.view) this.#clubVersion = versionOf(club.view);
  }

  /** Null until they have come, and may be shown. */
  get lines() {
    this.#showUnlessWithheld();
    return this.#shown;
  }

  /** Results may have been missed. Only the next view can say whether one is still to be revealed. */
  reconnected() {
    this.#isAwaitingView = true;
  }

  /** @param {ClubView} view */
  observeClub(view) {
    if (versionOf(view) !== this.#clubVersion && !this.#isAwaitingView) this.#fetch();
    this.#clubVersion = versionOf(view);
  }

  /** @param {TableView} view Before its reveal begins. */
  observeTable({ standings }) {
    this.#showUnlessWithheld();
    if (this.#isAwaitingView) this.#fetch();
    this.#isAwaitingView = false;
    if (!standings || !this.#latest) return;
    const lines = new Map([...this.#latest, ...standings].map((line) => [line.player, line]));
    this.#latest = [...lines.values()].sort((a, b) => b.net - a.net);
  }

  #showUnlessWithheld() {
    if (!this.#isWithheld()) this.#shown = this.#latest;
  }

  async #fetch() {
    const reply = await attempt(this.#club.insist("standings", {}));
    if (reply) this.#latest = reply.standings;
    redraw();
  }
}

/** @param {ClubView} view */
function versionOf({ players, revision }) {
  const removals = players.filter(({ removed }) => removed).length;
  return `${players.length} ${removals} ${revision}`;
}

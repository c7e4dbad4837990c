// What the ledger's pages share: the club, the period in the address, and answers that follow the ledger as it grows.

/** @import { RequestType } from "../../net/link.js" */
/** @import { Query } from "./period.js" */
import { deviceZone } from "../../lib/device.js";
import { redraw } from "../../lib/dom.js";
import { ledgerRoute } from "../../lib/routes.js";
import { LiveQuery } from "../../net/live-query.js";
import { useClubs } from "../../widgets/club/club.js";
import { LedgerChanges } from "../../widgets/club/ledger-changes.js";
import { WITHOUT_PLAYERS } from "./featured.js";

// Tonight moves on in the morning, though nothing is written.
const DATE_CHECK_MS = 300_000;

export class Ledger {
  #changes;
  #periods;
  #dateCheck;
  #nearbyNights;

  /**
   * @param {string} id The club's.
   * @param {string} [page] The part of the address that names a tab or another page.
   * @param {string} [search]
   */
  constructor(id, page = "", search = "") {
    this.club = useClubs([id])[0];
    this.page = page;
    this.#changes = new LedgerChanges(this.club);
    /** @type {Query} */
    this.query = Object.fromEntries(new URLSearchParams(search));
    this.#periods = this.live("periods");
    this.#dateCheck = setInterval(() => this.#periods.askAgainSoon(), DATE_CHECK_MS);
    this.#nearbyNights = this.live("nights");
    this.club.listen({
      entered: () => this.#follow(),
      heard: (push) => this.#changes.hear(push),
    });
  }

  /** Goes up whenever the ledger may have changed. */
  get changes() {
    return this.#changes.count;
  }

  /** The closings, seasons, time zone and tonight's date. Null until they have come. */
  get periods() {
    return this.#periods.get({});
  }

  /**
   * The nights of play on either side of a date. Null until they have come.
   * @param {string} night
   * @returns {{earlier: string | null, later: string | null} | null}
   */
  nightsAround(night) {
    const fields = { first_night: night, last_night: night, bots: Boolean(this.query.bots) };
    return this.#nearbyNights.get({ ...fields, ...WITHOUT_PLAYERS, limit: 0 });
  }

  /**
   * A request that is made again whenever the ledger changes, or a player is renamed.
   * @template {RequestType} Type
   * @param {Type} type
   */
  live(type) {
    return new LiveQuery(this.club, type, () =>
      JSON.stringify([this.changes, this.club.players.map(({ name }) => name)]),
    );
  }

  /**
   * Change the address's parameters. The page is kept, and with it the focus.
   * @param {Query} changes
   */
  go(changes) {
    this.query = { ...this.query, ...changes };
    history.replaceState(history.state, "", ledgerRoute(this.club, this.page, this.query));
    redraw();
  }

  close() {
    this.club.stopListening();
    this.#changes.stop();
    clearInterval(this.#dateCheck);
  }

  async #follow() {
    await this.#changes.follow();
    if (this.club.runsClub && !this.club.view?.zone) this.#offerZone();
  }

  /** A club from before there were time zones takes its host's. */
  #offerZone() {
    const zone = deviceZone();
    this.club.link.request("set_zone", { zone, unless_chosen: true }).catch(() => null);
  }
}

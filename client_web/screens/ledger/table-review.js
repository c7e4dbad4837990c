// The review of the hand that has just ended. It keeps watching the table, so that the player keeps their place.

/** @import { Push, TableView } from "../../net/wire.js" */
/** @import { Screen } from "../screen.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { tableRoute } from "../../lib/routes.js";
import { LiveQuery } from "../../net/live-query.js";
import { isBuiltIn } from "../../net/players.js";
import { useClubs } from "../../widgets/club/club.js";
import { primary } from "../../widgets/ui/controls.js";
import { bar, offlineBanner } from "../../widgets/ui/page.js";
import { playSound } from "../../widgets/ui/sound.js";
import { reviewView } from "./review.js";

// The player is back at the table this long before it would go on without them.
const TIME_TO_GET_READY_MS = 12_000;

/** @implements {Screen} */
export class TableReview {
  /** @type {TableView | null} */
  #view = null;
  #returnTimer = 0;
  #closing = new AbortController();
  #club;
  #seq;
  #table;
  #query;

  /**
   * @param {string} clubId
   * @param {number} seq
   * @param {string} table
   */
  constructor(clubId, seq, table) {
    [this.#club] = useClubs([clubId]);
    this.#seq = seq;
    this.#table = table;
    this.#query = new LiveQuery(this.#club, "review");
    this.#club.listen({ entered: () => this.#watch(), heard: (push) => this.#hear(push) });
    addEventListener("visibilitychange", () => this.#reportPresence(), { signal: this.#closing.signal });
  }

  title = () => this.#call || t("record.review.open");

  close = () => {
    this.#closing.abort();
    clearTimeout(this.#returnTimer);
    this.#club.stopListening();
    this.#club.link.request("unwatch", { table: this.#table }).catch(() => null);
  };

  view = () => {
    const back = () => this.#goBack();
    // Nothing at the desk would say that the cards have come.
    const mayLeave = !this.#mySeat?.ready || Boolean(this.#view?.slow);
    const verdicts = reviewView(this.#club, this.#query, this.#seq, { linksToDesk: mayLeave });
    const footer = h(
      "div.sticky-footer",
      {},
      h("b", { role: "status" }, this.#isAwaitedForDeal ? t("record.review.awaited") : this.#call),
      primary(t("table.back"), back),
    );
    return [
      bar({ back: { label: t("common.back"), to: back }, title: t("record.review.open") }),
      h("main.page.table-review", {}, h("div.verdicts", {}, verdicts), footer),
      offlineBanner(this.#club.cutOff),
    ];
  };

  get #mySeat() {
    return this.#view?.seats.find((seat) => seat.player === this.#club.me);
  }

  get #isMyMove() {
    return this.#view?.phase === "playing" && Boolean(this.#mySeat?.playing) && !this.#mySeat?.committed;
  }

  get #isAwaitedForDeal() {
    if (!this.#view || this.#view.phase === "playing") return false;
    if (this.#mySeat?.deadline) return true;
    const { seats } = this.#view;
    const awaited = seats.filter((seat) => !seat.ready && !seat.sitting_out);
    const isAnotherPersonReady = seats.some((seat) => seat.ready && !isBuiltIn(seat.player));
    return awaited.length === 1 && awaited[0] === this.#mySeat && isAnotherPersonReady;
  }

  /** What the table wants of the player, if anything. */
  get #call() {
    if (this.#isMyMove) return t("table.call.move");
    return this.#isAwaitedForDeal ? t("table.call.ready") : "";
  }

  #watch() {
    this.#reportPresence();
    // If the table has been closed, its own page says so.
    this.#club.link.request("watch", { table: this.#table }).catch(() => null);
  }

  #reportPresence() {
    if (this.#club.status === "in") this.#club.link.request("away", { away: document.hidden }).catch(() => null);
  }

  /** @param {Push} push */
  #hear(push) {
    if (push.type !== "table" || push.table !== this.#table) return;
    const wasCalled = this.#view === null || Boolean(this.#call);
    this.#view = push;
    clearTimeout(this.#returnTimer);
    if (!push.slow) this.#keepUp(wasCalled);
    redraw();
  }

  /**
   * A live table does not wait for long.
   * @param {boolean} wasCalled
   */
  #keepUp(wasCalled) {
    const deadline = this.#mySeat?.deadline;
    if (this.#call && !wasCalled) playSound("nudge");
    if (this.#isMyMove) {
      this.#goBack();
    } else if (deadline) {
      this.#returnTimer = setTimeout(() => this.#goBack(), deadline - this.#club.now - TIME_TO_GET_READY_MS);
    }
  }

  #goBack() {
    location.replace(tableRoute(this.#club, this.#table));
  }
}

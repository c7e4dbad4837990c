// Which settled hands this device shows, and when: each as it ends, and those that its player missed.

/** @import { RevealOdds, ShownResult, TableView } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { ShuffleVerdict } from "../../widgets/showdown/proof-mark.js" */
/** @import { ShuffleVerifier } from "./shuffle-verifier.js" */
import { familyOf } from "../../games/families.js";
import { redraw } from "../../lib/dom.js";
import { recall, remember } from "../../lib/store.js";
import { playsReveals, Showdown } from "../../widgets/showdown/showdown.js";
import { holdsCards, lastSettledHand } from "./view-facts.js";

// One that the player set, and the next, which may have been set for them.
const DEALT_HANDS_KEPT = 2;
// A live table's result that is older than this is shown at once, since a reveal would pass it off as new.
const LONGEST_BREAK_MS = 3 * 3600_000;
const JUST_NOW_MS = 2000;

export class Reveals {
  /** @type {Showdown | null} */
  showdown = null;
  /** @type {ShuffleVerdict | undefined} On the showdown's shuffle. */
  verdict;
  /** @type {TableView | null} */
  #view = null;
  /** @type {ShownResult[]} Still to be shown, oldest first. */
  #queue = [];
  /** The showdown stays until the player moves on, whatever is dealt meanwhile. */
  #isHeld = false;
  #hasAskedForOdds = false;
  #fetches = 0;
  #isClosed = false;
  #club;
  #table;
  #verifier;
  #onBegin;

  /**
   * @param {Club} club
   * @param {string} table
   * @param {ShuffleVerifier} verifier
   * @param {() => void} onBegin
   */
  constructor(club, table, verifier, onBegin) {
    this.#club = club;
    this.#table = table;
    this.#verifier = verifier;
    this.#onBegin = onBegin;
  }

  /** @returns {ShownResult | undefined} */
  get next() {
    return this.#queue[0];
  }

  get hasMoreToShow() {
    return this.#fetches > 0 || this.#queue.length > 0 || this.showdown?.done === false;
  }

  /** A slow table's next cards wait for the reveal that comes before them. */
  get isCatchingUp() {
    return Boolean(this.#view?.slow) && !this.showdown && this.hasMoreToShow;
  }

  /** The table has gone on from the showdown, which `moveOn` ends. */
  get awaitsTap() {
    return this.#isHeld && this.showdown?.result.hand !== this.#view?.hand;
  }

  /** The player has turned reveals on since the table was last watched. */
  get needsOdds() {
    return playsReveals() && !this.#hasAskedForOdds;
  }

  /** The `odds` of a `watch` request that is about to be sent. Only a reveal that is played shows them. */
  askForOdds() {
    this.#hasAskedForOdds = playsReveals();
    return this.#hasAskedForOdds;
  }

  /** @param {RevealOdds} odds */
  hearOdds(odds) {
    if (this.showdown?.result.hand === odds.hand) this.showdown.chances = odds.chances;
  }

  /** @param {TableView} view */
  observe(view) {
    const before = this.#view;
    this.#view = view;
    if (holdsCards(view)) this.#noteDealt(view.hand);
    if (!view.result) this.#makeWayForHand(view);

    const knownThrough = before ? lastSettledHand(before) : 0;
    if (lastSettledHand(view) === knownThrough) return;
    // A newcomer wants to see who is here, and not a hand that ended before they came.
    if (view.result && (before || !this.#club.me || holdsCards(view))) this.#enqueue([view.result]);
    const missed = this.#mayHaveMissed(view).filter((hand) => hand > knownThrough);
    if (missed.length) this.#catchUp(missed);
    else this.showNextIfDue();
  }

  showNextIfDue() {
    const isUnwatched = this.#view?.slow && document.hidden;
    const isOwnOnShow = this.#isHeld && this.showdown && this.#isOwn(this.showdown.result);
    if (this.next && !this.#fetches && !isUnwatched && !isOwnOnShow) this.moveOn();
  }

  /** To the next result, or else to the table as it is now. */
  moveOn() {
    this.#end();
    const result = this.#queue.shift();
    if (result) this.#show(result);
  }

  /** The player has asked for the next hand, which may therefore take the showdown's place. */
  release() {
    this.#isHeld = false;
  }

  close() {
    this.#isClosed = true;
    this.#end();
  }

  get #seenThrough() {
    return recall(`seen:${this.#table}`, 0);
  }

  /** @returns {number[]} The last hands that this device saw dealt to its player. */
  get #dealt() {
    return recall(`dealt:${this.#table}`, []);
  }

  /** @param {number} hand */
  #noteDealt(hand) {
    if (this.#dealt.includes(hand)) return;
    remember(`dealt:${this.#table}`, [...this.#dealt, hand].slice(-DEALT_HANDS_KEPT));
  }

  /** @param {ShownResult} result */
  #isOwn({ players }) {
    return players.some((each) => each.player === this.#club.me);
  }

  /**
   * A watcher may finish the reveal, but at a live table someone with new cards needs them now.
   * @param {TableView} view
   */
  #makeWayForHand(view) {
    if (isBusyAtLiveTable(view)) {
      this.#queue = [];
      this.#end();
    } else if (this.showdown?.done && !this.#isHeld) {
      this.#end();
    }
  }

  /**
   * Settled hands that the player may have been in, which neither the view holds nor this device has shown.
   * @param {TableView} view
   */
  #mayHaveMissed(view) {
    if (!this.#club.me || isBusyAtLiveTable(view)) return [];
    const last = lastSettledHand(view);
    const autoPlayed = view.auto_played?.hand ?? 0;
    const hands = new Set([...this.#dealt, autoPlayed, last]);
    hands.delete(view.result?.hand ?? 0);
    // At a live table a sheet offers that hand.
    if (!view.slow) hands.delete(autoPlayed);
    return [...hands].filter((hand) => hand > this.#seenThrough && hand <= last).sort((a, b) => a - b);
  }

  /** @param {number[]} hands */
  async #catchUp(hands) {
    this.#fetches += 1;
    const requests = hands.map((hand) => this.#club.insist("result", { table: this.#table, hand }).catch(() => null));
    const replies = await Promise.all(requests);
    this.#fetches -= 1;
    if (this.#isClosed || !this.#view) return;

    const own = replies.flatMap((reply) => (reply && this.#isOwn(reply.result) ? [reply.result] : []));
    for (const result of own) this.#verifier.verdictOn(result);
    if (!isBusyAtLiveTable(this.#view)) this.#enqueue(own);
    this.#queue = fromLastPlayed(this.#queue, this.#club.me);
    this.showNextIfDue();
    redraw();
  }

  /**
   * Of other people's hands, only the latest is worth showing.
   * @param {ShownResult[]} results
   */
  #enqueue(results) {
    const all = [...this.#queue, ...results].sort((a, b) => a.hand - b.hand);
    this.#queue = all.filter((result) => this.#isOwn(result) || result === all.at(-1));
  }

  /** @param {ShownResult} result */
  #show(result) {
    const { me } = this.#club;
    const isFromAnotherNight = !this.#view?.slow && this.#club.now - result.at > LONGEST_BREAK_MS;
    const wasSeen = me && (this.#seenThrough >= result.hand || isFromAnotherNight);
    this.#onBegin();
    this.#isHeld = Boolean(me) && (Boolean(this.#view?.slow) || result.hand !== this.#view?.hand);
    this.verdict = me ? this.#verifier.verdictOn(result) : undefined;
    this.showdown = new Showdown(result, me, () => this.#pointsShown(result));
    if (wasSeen) return;
    if (familyOf(result.rules).faceUp) this.showdown.skip();
    else this.showdown.play(this.#club, { oddsMayCome: this.#club.now - result.at < JUST_NOW_MS });
  }

  /** @param {ShownResult} result */
  #pointsShown(result) {
    if (this.#club.me) remember(`seen:${this.#table}`, result.hand);
    if (!this.#isHeld && !this.#view?.result) this.#end();
    redraw();
  }

  #end() {
    this.showdown?.stop();
    this.showdown = null;
    this.#isHeld = false;
  }
}

/** @param {TableView} view */
function isBusyAtLiveTable(view) {
  return !view.slow && holdsCards(view);
}

/**
 * The last hand that a player set by themselves, and those after it. Any before were seen on another device.
 * @param {ShownResult[]} results
 * @param {string} me
 */
function fromLastPlayed(results, me) {
  const index = results.findLastIndex(({ players }) => players.some((each) => each.player === me && !each.auto));
  return results.slice(Math.max(0, index));
}

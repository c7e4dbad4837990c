// One table as this device follows it: the server's view, and the draft, reveal and standings around it.

/** @import { RequestType } from "../../net/link.js" */
/** @import { Push, Requests, ShownSeat, TableView } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { gameTitle } from "../../net/catalogue.js";
import { isBot, isBuiltIn } from "../../net/players.js";
import { asRefusal } from "../../net/refusal.js";
import { Appraiser } from "../../widgets/play/appraiser.js";
import { Showdown } from "../../widgets/showdown/showdown.js";
import { attempt, toast } from "../../widgets/ui/toast.js";
import { openAutoPlayed, takeUntoldAutoPlay } from "./auto-played.js";
import { Chat } from "./chat.js";
import { LiveStandings } from "./live-standings.js";
import { Reveals } from "./reveals.js";
import { ShuffleVerifier } from "./shuffle-verifier.js";
import { TableDraft } from "./table-draft.js";
import { hasNewGame, lastSettledHand } from "./view-facts.js";

// The new view follows a reply within this time, and a button must not flash back in between.
const VIEW_AFTER_REPLY_MS = 750;
// The table has moved on without the request, or has had it already. The view says what happened.
const OVERTAKEN = ["already_committed", "out_of_turn", "stale_hand", "stale_turn"];

export class TableModel {
  /** @type {TableView | null} */
  view = null;
  /** @type {Showdown | null} An earlier hand, reopened. */
  review = null;
  /** @type {Set<RequestType>} Requests that await their answer. */
  sending = new Set();
  closedBecause = "";
  /** The commitment that an unanswered `ready` names. */
  #readyingFor = "";
  /** @type {(() => void)[]} */
  #awaitingView = [];
  #draft;
  #standings;
  #justReturned = true;
  #closing = new AbortController();

  /**
   * @param {Club} club
   * @param {string} id
   */
  constructor(club, id) {
    this.club = club;
    this.id = id;
    this.chat = new Chat(club, id);
    this.appraiser = new Appraiser(club);
    this.verifier = new ShuffleVerifier(club, id);
    this.reveals = new Reveals(club, id, this.verifier, () => this.closeReview());
    this.#draft = new TableDraft(
      (fields) => this.#notify("draft", fields),
      () => this.closeReview(),
    );
    this.#standings = new LiveStandings(club, () => this.isRevealing);
    club.listen({ entered: () => this.#watch(), heard: (push) => this.#hear(push) });
    const { signal } = this.#closing;
    addEventListener("storage", () => this.#draft.followOtherTab(), { signal });
    addEventListener("visibilitychange", () => this.#visibilityChanged(), { signal });
  }

  /** The table as the club's view lists it. */
  get listing() {
    return this.club.tables.find((each) => each.table === this.id);
  }

  get seats() {
    return this.view?.seats ?? [];
  }

  get mySeat() {
    return this.seats.find((seat) => seat.player === this.club.me);
  }

  get isPlaying() {
    return this.view?.phase === "playing";
  }

  get isSlow() {
    return Boolean(this.view?.slow);
  }

  get draft() {
    return this.#draft.current;
  }

  get standings() {
    return this.#standings.lines;
  }

  get showdown() {
    return this.reveals.showdown;
  }

  /** While it is, nothing may give the result away. */
  get isRevealing() {
    return this.reveals.hasMoreToShow;
  }

  /** The hand on show, if the table has gone on since. */
  get pastHand() {
    return this.review ?? (this.reveals.awaitsTap ? this.showdown : null);
  }

  get choseToSitOut() {
    const { sitting_out, timed_out, absent } = this.mySeat ?? {};
    return Boolean(sitting_out) && !timed_out && !absent && !this.view?.auto_played;
  }

  get aloneWithBots() {
    const players = [...this.seats.map((seat) => seat.player), ...(this.listing?.playing ?? [])];
    const others = players.filter((player) => player !== this.club.me);
    return others.length > 0 && others.every(isBot);
  }

  get ledgerRoute() {
    return ledgerRoute(this.club, "standings", this.aloneWithBots ? { bots: "1" } : {});
  }

  /** 0 if there is none. */
  get lastSettledHand() {
    return this.view ? lastSettledHand(this.view) : 0;
  }

  /** The seats that the next step waits for. */
  get awaited() {
    if (this.isPlaying) return this.seats.filter((seat) => seat.playing && !seat.committed);
    return this.seats.filter((seat) => !seat.ready && !seat.sitting_out);
  }

  /** @param {string} player */
  isPresent(player) {
    return isBuiltIn(player) || (this.listing?.present.includes(player) ?? true);
  }

  /**
   * Whole seconds until a seat's deadline, if it has one. A slow table's deadlines are times of day instead.
   * @param {ShownSeat | undefined} seat
   */
  secondsLeft(seat) {
    if (!seat?.deadline || this.isSlow || this.club.databaseIsAway) return null;
    return Math.max(0, Math.ceil((seat.deadline - this.club.now) / 1000));
  }

  sit() {
    return this.#send("sit", { table: this.id });
  }

  sitOut() {
    return this.#send("sit_out", { table: this.id });
  }

  leave() {
    return this.#send("leave", { table: this.id });
  }

  async ready() {
    const share = this.verifier.newShare(this.view?.commitment ?? "");
    this.#readyingFor = share.commitment;
    const reply = await this.#send("ready", { table: this.id, commitment: share.commitment, entropy: share.entropy });
    if (this.#readyingFor === share.commitment) this.#readyingFor = "";
    if (reply?.entropy_used) this.verifier.shareWasTaken(share);
  }

  commit() {
    if (!this.view || !this.draft) return;
    const { hand, turn = 0 } = this.view;
    this.#send("move", { table: this.id, hand, turn, ...this.draft.move });
  }

  /** @param {number} hand */
  async openReview(hand) {
    const reply = await this.club.ask("result", { table: this.id, hand });
    if (!reply) return;
    this.verifier.verdictOn(reply.result);
    this.review = new Showdown(reply.result, this.club.me);
    redraw();
  }

  closeReview() {
    this.review?.stop();
    this.review = null;
  }

  close() {
    this.#closing.abort();
    this.reveals.close();
    this.closeReview();
    this.club.stopListening();
    this.#notify("unwatch", { table: this.id });
  }

  async #watch() {
    this.#justReturned = true;
    this.#reportPresence();
    this.verifier.reconnected();
    this.#standings.reconnected();
    try {
      await this.club.link.request("watch", this.#watchFields());
    } catch (error) {
      const { code, message } = asRefusal(error);
      if (code !== "offline") this.closedBecause = message;
      redraw();
      return;
    }
    if (this.club.me) this.chat.load();
    this.#draft.reconnected();
  }

  #watchFields() {
    return { table: this.id, lean: true, odds: this.reveals.askForOdds() };
  }

  /** @param {Push} push */
  #hear(push) {
    if (push.type === "club") {
      this.#standings.observeClub(push);
    } else if (push.type === "odds" && push.table === this.id) {
      this.reveals.hearOdds(push);
    } else if (push.type === "chat" && push.table === this.id) {
      this.chat.hear(push);
    } else if (push.type === "table" && push.table === this.id) {
      this.#adopt(withResultKept(push, this.view));
    }
  }

  /** @param {TableView} view */
  #adopt(view) {
    const before = this.view;
    const seatBefore = this.mySeat;
    this.view = view;
    for (const resolve of this.#awaitingView.splice(0)) resolve();
    if (view.closed) this.closedBecause = t("table.closed.why");
    if (before && JSON.stringify(before.rules) !== JSON.stringify(view.rules)) announceGame(view);

    const myTurnCame = Boolean(seatBefore?.committed) && !this.mySeat?.committed;
    this.#draft.observe(view, { myTurnCame });
    this.verifier.observe(view);
    this.#standings.observeTable(view);
    this.reveals.observe(view);
    this.#mentionAutoPlay();
    if (this.reveals.needsOdds) this.#notify("watch", this.#watchFields());
    if (this.#isReadyUnasked(view, { isFirstView: !before })) this.ready();
  }

  /**
   * @param {TableView} view
   * @param {{isFirstView: boolean}} change
   */
  #isReadyUnasked(view, { isFirstView }) {
    const { mySeat } = this;
    if (!mySeat || mySeat.ready) return false;
    // Alone with bots there is nobody to wait for.
    if (view.hand === 0) return isFirstView && this.aloneWithBots;
    // A slow table deals without asking. Being ready before the move is what puts this device's share in that shuffle.
    const isOnItsWay = this.#readyingFor === view.commitment;
    return this.isSlow && !mySeat.sitting_out && !hasNewGame(view) && !isOnItsWay;
  }

  #visibilityChanged() {
    this.#justReturned = true;
    this.#reportPresence();
    this.reveals.showNextIfDue();
    this.#mentionAutoPlay();
  }

  /** Someone who was looking saw their time run out. Anyone else is told when back: at a slow table, by the reveal. */
  #mentionAutoPlay() {
    if (document.hidden || !this.view || this.isSlow) return;
    const played = takeUntoldAutoPlay(this.view);
    if (played && this.#justReturned) {
      const showHand = () => {
        if (this.showdown?.result.hand !== played.hand) this.openReview(played.hand);
      };
      openAutoPlayed(played, { isSittingOut: () => Boolean(this.mySeat?.sitting_out), showHand });
    }
    this.#justReturned = false;
  }

  #reportPresence() {
    if (this.club.me) this.#notify("away", { away: document.hidden });
  }

  /**
   * A request that is resent until it is answered, and is listed in `sending` meanwhile.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   */
  async #send(type, fields) {
    this.sending.add(type);
    redraw();
    const reply = await attempt(this.club.insist(type, fields).catch(ignoreIfOvertaken));
    const finish = () => {
      this.sending.delete(type);
      redraw();
    };
    if (reply) this.#nextView().then(finish);
    else finish();
    return reply;
  }

  /** A request that changed nothing is followed by no view, so this does not wait for long. */
  #nextView() {
    return new Promise((resolve) => {
      this.#awaitingView.push(() => resolve(null));
      setTimeout(resolve, VIEW_AFTER_REPLY_MS);
    });
  }

  /**
   * A request that the next sign-in makes good if it is lost.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   */
  #notify(type, fields) {
    if (this.club.status === "in") this.club.link.request(type, fields).catch(() => {});
  }
}

/**
 * A result is sent only in the first view after its hand.
 * @param {TableView} view
 * @param {TableView | null} before
 * @returns {TableView}
 */
function withResultKept(view, before) {
  const isSameHand = view.phase === "settled" && view.hand === before?.hand;
  return isSameHand && !view.result ? { ...view, result: before.result } : view;
}

/** @param {unknown} error */
function ignoreIfOvertaken(error) {
  if (OVERTAKEN.includes(asRefusal(error).code)) return null;
  throw error;
}

/** @param {TableView} view */
function announceGame({ game, options }) {
  toast(t(options ? "table.game_changed_with_options" : "table.game_changed", { game: gameTitle(game) }));
}

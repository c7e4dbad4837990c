// What this device saw before and during a hand, held against the result.

/** @import { ClubConnection } from "../../net/club-connection.js" */
/** @import { ShownResult, TableView } from "../../net/wire.js" */
/** @import { ShuffleVerdict } from "../../widgets/showdown/proof-mark.js" */
/** @import { Notes } from "../../widgets/showdown/shuffle-notes.js" */
import { redeal } from "../../games/redeal.js";
import { commitmentOf } from "../../games/shuffle.js";
import { randomHex } from "../../lib/hex.js";
import { raiseAlarm } from "../../widgets/club/alarm.js";
import { keepReceipt } from "../../widgets/club/receipts.js";
import { hasOwnShare, saveShuffleNotes, shuffleNotes } from "../../widgets/showdown/shuffle-notes.js";

/** @typedef {{hand: number, commitment: string, entropy: string}} Share */

// Notes are kept for this many hands before and after the next one.
const HANDS_KEPT = 2;
// They are also kept for the player's own last hands, whose results may not be seen for weeks.
const OWN_HANDS_KEPT = 4;
const OFFERS_KEPT = 8;

export class ShuffleVerifier {
  #nextHand = 1;
  #table;

  /**
   * @param {ClubConnection} club
   * @param {string} table
   */
  constructor(club, table) {
    this.club = club;
    this.#table = table;
  }

  /**
   * This device's part of the next shuffle. It is made only once the server's commitment is known.
   * @param {string} commitment
   * @returns {Share}
   */
  newShare(commitment) {
    const share = { hand: this.#nextHand, commitment, entropy: randomHex(16) };
    const { offered = [] } = this.#notesOn(share.hand);
    this.#note(share.hand, { offered: [...offered, share.entropy].slice(-OFFERS_KEPT) });
    return share;
  }

  /** @param {Share} share */
  shareWasTaken({ hand, commitment, entropy }) {
    this.#note(hand, { commitment, entropy, unsure: false });
  }

  /** While this device was away, a share not yet dealt with may have been withdrawn and replaced from another. */
  reconnected() {
    const all = shuffleNotes(this.#table);
    for (const notes of Object.values(all)) {
      if (!notes.cards) notes.unsure = true;
    }
    saveShuffleNotes(this.#table, all);
  }

  /** @param {TableView} view */
  observe(view) {
    if (!this.club.me) return;
    this.#nextHand = view.hand + 1;
    this.#noteCommitment(view);
    if (view.phase === "playing") this.#noteCards(view);
    if (view.result) this.verdictOn(view.result);
  }

  /**
   * A result is checked the first time that this is asked.
   * @param {ShownResult} result
   */
  verdictOn(result) {
    return this.#notesOn(result.hand).verdict ?? this.#verify(result);
  }

  /**
   * Sitting out or leaving withdraws the entropy, but nothing withdraws a commitment.
   * @param {TableView} view
   */
  #noteCommitment(view) {
    const { commitment = view.commitment, entropy } = this.#notesOn(this.#nextHand);
    const isReady = view.seats.some((seat) => seat.player === this.club.me && seat.ready);
    this.#note(this.#nextHand, { commitment, entropy: isReady ? entropy : undefined });
  }

  /** @param {TableView} view */
  #noteCards({ hand, cards }) {
    const earlier = this.#notesOn(hand).cards ?? [];
    this.#note(hand, { cards: [...new Set([...earlier, ...cards])] });
  }

  /**
   * @param {ShownResult} result
   * @returns {ShuffleVerdict}
   */
  #verify(result) {
    const notes = this.#notesOn(result.hand);
    const fault = faultIn(result, notes, this.club.me);
    if (fault) raiseAlarm(this.club, `proof.alarm.${fault}`, { hand: result.hand });
    const pass = hasOwnShare(notes, result) ? "full" : "partial";
    const verdict = fault ? "failed" : pass;
    this.#note(result.hand, { verdict });
    if (result.receipt) keepReceipt(this.club, result.receipt);
    return verdict;
  }

  /**
   * @param {number} hand
   * @returns {Notes}
   */
  #notesOn(hand) {
    const notes = shuffleNotes(this.#table)[hand] ?? {};
    const { player = this.club.me, commitment } = notes;
    return player === this.club.me ? notes : { commitment };
  }

  /**
   * @param {number} hand
   * @param {Notes} changes
   */
  #note(hand, changes) {
    const all = shuffleNotes(this.#table);
    all[hand] = { ...this.#notesOn(hand), ...changes, player: this.club.me };
    const entries = Object.entries(all);
    const near = entries.filter(([number]) => Math.abs(Number(number) - this.#nextHand) <= HANDS_KEPT);
    const own = entries.filter(([, notes]) => notes.cards?.length || notes.offered).slice(-OWN_HANDS_KEPT);
    saveShuffleNotes(this.#table, Object.fromEntries([...own, ...near]));
  }
}

/**
 * @param {ShownResult} result
 * @param {Notes} notes
 * @param {string} me
 */
function faultIn(result, { commitment, entropy, unsure, cards = [] }, me) {
  if (commitment && commitmentOf(result.seed) !== commitment) return "wrong_seed";
  const packets = redeal(result);
  if (!packets) return "wrong_table";
  const seat = result.players.findIndex((each) => each.player === me);
  if (!cards.every((card) => packets[seat]?.includes(card))) return "wrong_cards";
  const expectsShare = entropy && !unsure && seat >= 0;
  return expectsShare && result.players[seat].entropy !== entropy ? "share_left_out" : null;
}

// A settled hand being watched: how far its reveal has come, and what the viewer is looking at.

/** @import { ClubConnection } from "../../net/club-connection.js" */
/** @import { Replies, ShownPair, ShownPlayer, ShownResult } from "../../net/wire.js" */
import { makeRows } from "../../games/cards.js";
import { familyOf } from "../../games/families.js";
import { redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { prefs } from "../../lib/prefs.js";
import { playSound } from "../ui/sound.js";

/** @typedef {{opponent: string, board: number, row: number}} Cell One comparison between the viewer and another. */

/** @type {Record<string, number>} By the speed in the settings. Any other speed skips the reveal. */
const STEP_MS = { slow: 3400, normal: 2000, fast: 900 };
const CELEBRATION_MS = 2600;
const DOUBLE_TAP_MS = 400;
const WAIT_FOR_ODDS_MS = 1000;
const LATE_TAP_MS = 1000;

export function playsReveals() {
  return prefs.speed in STEP_MS;
}

export class Showdown {
  celebrating = false;
  /** Just after its button has changed, so that a tap meant for the old one cannot press the new one. */
  ignoringTaps = false;
  /** @type {Cell | null} */
  cell = null;
  /** @type {Replies["chances"]["chances"] | null} By street, board, row and seat. */
  chances = null;
  /** @type {Showdown | null} The same boards with another set, to compare with. */
  previousTry = null;
  #stepTimer = 0;
  #tapTimer = 0;
  #onFinished;

  /**
   * It starts with the points on show, until `play` is called.
   * @param {ShownResult} result
   * @param {string} me
   * @param {() => void} [onFinished]
   */
  constructor(result, me, onFinished = () => {}) {
    this.result = result;
    this.me = me;
    this.#onFinished = onFinished;
    const winner = result.players.reduce((best, player) => (player.net > best.net ? player : best));
    /** Whose results are on show. */
    this.viewer = result.players.find((each) => each.player === me) ?? winner;
    this.reveal = familyOf(result.rules).reveal;
    /** An index into the reveal's captions. Past the last come the points. */
    this.step = this.reveal.captions.length;
  }

  get done() {
    return this.step === this.reveal.captions.length;
  }

  get hasBoards() {
    return this.result.boards.length > 0;
  }

  /** @returns {{kind: "fantasyland" | "home_run" | "scoop", players: ShownPlayer[]}} It may be nobody's. */
  get achievement() {
    const { players, boards } = this.result;
    const earnedFantasyland = players.filter((player) => player.marks?.fantasyland);
    if (earnedFantasyland.length) return { kind: "fantasyland", players: earnedFantasyland };
    const kind = boards.length > 1 ? "home_run" : "scoop";
    const sweepers = players.filter((player) =>
      players.some((other) => other !== player && this.pair(player.player, other.player).bonuses[kind] > 0),
    );
    return { kind, players: sweepers };
  }

  /**
   * A player's rows as far as the reveal has come.
   * @param {ShownPlayer} player
   */
  rowsShown(player) {
    return this.done ? player : this.reveal.rowsShown(player, this.step);
  }

  /** @param {ShownPlayer} player */
  nameOf(player) {
    return player.player === this.me ? t("common.you") : player.name;
  }

  /** @param {string} player */
  playerOf(player) {
    return this.result.players.find((each) => each.player === player) ?? this.viewer;
  }

  /**
   * What one player won from another.
   * @param {string} a
   * @param {string} b
   */
  pair(a, b) {
    const players = [a, b];
    const found = this.result.pairs.find((pair) => players.includes(pair.a) && players.includes(pair.b));
    const pair = /** @type {ShownPair} */ (found);
    return pair.a === a ? pair : fromOtherSide(pair);
  }

  /**
   * @param {ShownPair} pair
   * @param {number} board
   * @param {number} row
   */
  differsFromPreviousTry({ a, b, rows }, board, row) {
    return this.previousTry !== null && this.previousTry.pair(a, b).rows[board][row] !== rows[board][row];
  }

  /**
   * Start the reveal from the beginning.
   * @param {ClubConnection} club
   * @param {{oddsMayCome?: boolean}} [options] The server sends them unasked for a hand that has just ended.
   */
  play(club, { oddsMayCome = false } = {}) {
    this.cell = null;
    if (!playsReveals()) {
      this.skip();
      return;
    }
    if (this.hasBoards) setTimeout(() => this.#fetchChances(club), oddsMayCome ? WAIT_FOR_ODDS_MS : 0);
    this.#ignoreTapsFor(DOUBLE_TAP_MS);
    this.#goToStep(0);
  }

  skip() {
    this.#showPoints(DOUBLE_TAP_MS);
  }

  /** End whatever is being animated. */
  stop() {
    clearTimeout(this.#stepTimer);
    this.celebrating = false;
    redraw();
  }

  /** @param {string} player */
  lookFrom(player) {
    this.viewer = this.playerOf(player);
    this.inspect(null);
  }

  /** @param {Cell | null} cell */
  inspect(cell) {
    this.cell = cell;
    this.stop();
  }

  /** @param {number} step */
  #goToStep(step) {
    if (step === this.reveal.captions.length) {
      this.#showPoints(LATE_TAP_MS);
      return;
    }
    this.stop();
    this.step = step;
    playSound("card");
    this.#stepTimer = setTimeout(() => this.#goToStep(step + 1), STEP_MS[prefs.speed] ?? 0);
  }

  /** @param {number} ignoreTapsMs */
  #showPoints(ignoreTapsMs) {
    this.stop();
    this.#ignoreTapsFor(ignoreTapsMs);
    this.step = this.reveal.captions.length;
    const { players: achievers } = this.achievement;
    this.celebrating = achievers.length > 0;
    const iWon = this.viewer.player === this.me && this.viewer.net > 0;
    if (iWon) playSound(achievers.includes(this.viewer) ? "fanfare" : "win");
    this.#stepTimer = setTimeout(() => this.stop(), CELEBRATION_MS);
    queueMicrotask(this.#onFinished);
  }

  /** @param {number} ms */
  #ignoreTapsFor(ms) {
    this.ignoringTaps = true;
    clearTimeout(this.#tapTimer);
    this.#tapTimer = setTimeout(() => {
      this.ignoringTaps = false;
      redraw();
    }, ms);
  }

  /**
   * The reveal does not wait for these, and goes on without them if the solver is busy.
   * @param {ClubConnection} club
   */
  async #fetchChances(club) {
    if (this.chances || this.done || document.hidden) return;
    const { rules, players, boards } = this.result;
    const sets = players.map((player) => makeRows((row) => player[row]));
    const reply = await club.link.request("chances", { rules, boards, sets }).catch(() => null);
    if (!reply) return;
    this.chances = reply.chances;
    redraw();
  }
}

/**
 * @param {ShownPair} pair
 * @returns {ShownPair}
 */
function fromOtherSide({ a, b, points, rows, bonuses }) {
  return {
    a: b,
    b: a,
    points: -points,
    rows: rows.map((board) => board.map((value) => -value)),
    bonuses: Object.fromEntries(Object.entries(bonuses).map(([name, value]) => [name, -value])),
  };
}

// This device's connection to one club: who it is there, and the club's latest view.

/** @import { RequestType } from "./link.js" */
/** @import { ClubPlayer, ClubView, Following, Push, Requests, ShownReturn } from "./wire.js" */
import { redraw } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { recall, remember } from "../lib/store.js";
import { changedView } from "./club-view.js";
import { forgetPendingToken, pendingToken } from "./enrolment.js";
import { Link } from "./link.js";
import { forgetMembership, memberships, updateMembership } from "./memberships.js";
import { asRefusal, Refusal } from "./refusal.js";

/**
 * @typedef {object} ClubListener
 * @property {() => void} [entered] Called after each sign-in, so again after a reconnect.
 * @property {(push: Push) => void} [heard]
 */

// About as long as a server takes to restart.
const BRIEF_OUTAGE_MS = 2000;
// A timer may fire a little early.
const TIMER_MARGIN_MS = 50;
const BUILD = /static\/(\w+)\//.exec(import.meta.url)?.[1];

export class ClubConnection {
  /** @type {"connecting" | "stranger" | "in" | "offline"} */
  status = "connecting";
  /** @type {Refusal | null} Why the club is closed to this device. */
  problem = null;
  /** @type {ClubView | null} */
  view = null;
  /** This device's player. A shared screen has none. */
  me = "";
  /** @type {Following | null} How other devices can reach the server. */
  site = null;
  /** This device came with a token that the club no longer knows. */
  wasSignedOut = false;
  /** The server answers, but says that it can save nothing. */
  databaseIsAway = false;
  /** @type {ClubListener} The screen on show. */
  listener = {};
  /** @type {ShownReturn[]} */
  #returns = [];
  /** @type {Map<string | null | undefined, ClubPlayer>} */
  #playersById = new Map();
  #clockSkew = 0;
  #lostAt = 0;

  /**
   * @param {string} id
   * @param {string} [screenInvite] Given, this is a shared screen that is nobody's seat.
   */
  constructor(id, screenInvite) {
    this.id = id;
    this.screenInvite = screenInvite;
    this.link = new Link(id, {
      opened: () => this.signIn(),
      lost: () => this.#goOffline(),
      revoked: (reason) => this.shutOut(new Refusal("revoked", reason)),
      heard: (push) => this.hear(this.#asWholeView(push)),
      pulsed: (working) => this.#noteDatabase(!working),
    });
  }

  get isHost() {
    return this.view?.host === this.me;
  }

  /** The host, or a deputy. */
  get runsClub() {
    return this.isHost || Boolean(this.findPlayer(this.me)?.deputy);
  }

  /** Offline for long enough to say so. */
  get cutOff() {
    return this.status === "offline" && Date.now() - this.#lostAt > BRIEF_OUTAGE_MS;
  }

  get hasToken() {
    return this.id in memberships();
  }

  /** The server's time, which deadlines are in. */
  get now() {
    return Date.now() + this.#clockSkew;
  }

  get players() {
    return this.view?.players ?? [];
  }

  get tables() {
    return this.view?.tables ?? [];
  }

  /** The devices that ask to be let in, and that this player may answer. */
  get returns() {
    return this.#returns.filter(({ expires }) => expires > this.now);
  }

  /**
   * Draw the page again once the server's clock has passed a time.
   * @param {number} time
   */
  redrawAt(time) {
    if (time > this.now) setTimeout(redraw, time - this.now + TIMER_MARGIN_MS);
  }

  /** @param {string | null | undefined} player */
  findPlayer(player) {
    return this.#playersById.get(player);
  }

  /** @param {string | null | undefined} player */
  nameOf(player) {
    return this.findPlayer(player)?.name ?? t("common.someone");
  }

  /**
   * The line in the ledger that an id is read as, after merges.
   * @param {string} player
   * @returns {string}
   */
  personOf(player) {
    const into = this.findPlayer(player)?.merged_into;
    return into ? this.personOf(into) : player;
  }

  /**
   * A request that is safe to repeat, kept until it is answered.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   */
  insist(type, fields) {
    return this.link.request(type, fields, "again");
  }

  /**
   * Hand a screen the club's pushes, and tell it of each sign-in.
   * @param {ClubListener} listener
   */
  listen(listener) {
    this.listener = listener;
    updateMembership(this.id, { visited: Date.now() });
    if (this.status === "in") listener.entered?.();
  }

  stopListening() {
    this.listener = {};
  }

  signIn() {
    if (this.status === "stranger") this.status = "connecting";
    this.link.hold();
    this.#introduce().catch((error) => this.#refused(asRefusal(error)));
  }

  /** Use a token that this device has got some other way. A connection that is not yet a stranger's will find it. */
  signInIfStranger() {
    if (this.status === "stranger" && this.hasToken) this.signIn();
  }

  /**
   * The server has accepted this socket as a player's, or with no player as a screen's.
   * @protected
   * @param {string} player
   */
  async enter(player) {
    this.me = player;
    this.site = await this.link.request("follow", { changes: true }, "now");
    this.link.release();
    this.#setStatus("in");
    this.listener.entered?.();
  }

  /**
   * @protected
   * @param {Push} push
   */
  hear(push) {
    if (push.type === "site") this.site = push;
    if (push.type === "club") {
      this.view = push;
      this.#playersById = new Map(push.players.map((each) => [each.player, each]));
      updateMembership(this.id, { name: push.name, namedAfter: push.named_after ?? undefined });
    }
    if (push.type === "returns") this.#adoptReturns(push.requests);
    this.listener.heard?.(push);
    redraw();
  }

  /**
   * @protected
   * @param {Refusal} problem
   */
  shutOut(problem) {
    this.problem = problem;
    this.#returns = [];
    this.link.close();
    redraw();
  }

  /**
   * Screens hear only whole views. Each socket is sent one before any change.
   * @param {Push} push
   */
  #asWholeView(push) {
    return push.type === "club_change" && this.view ? changedView(this.view, push) : push;
  }

  /** @param {ShownReturn[]} requests */
  #adoptReturns(requests) {
    this.#returns = requests;
    for (const { expires } of requests) this.redrawAt(expires);
  }

  async #introduce() {
    const { now, build } = await this.link.request("ping", {}, "now");
    if (reloadIfOutdated(build)) return;
    this.#clockSkew = now - Date.now();
    const player = await this.#identify();
    if (player !== null) await this.enter(player);
    else if (this.hasToken) await this.#introduce();
    else this.#stayStranger();
  }

  /** @returns {Promise<string | null>} The player, "" for a screen, or null for a stranger. */
  async #identify() {
    if (this.screenInvite !== undefined) {
      await this.link.request("screen", { invite: this.screenInvite }, "now");
      return "";
    }
    const token = memberships()[this.id]?.token;
    return token ? this.#resume(token) : this.#resumeUnanswered();
  }

  /** @param {string} token */
  async #resume(token) {
    const { player } = await this.link.request("resume", { token }, "now");
    return player;
  }

  /** If this device asked to be let in and never heard back, the server may know the token that it picked. */
  async #resumeUnanswered() {
    const token = pendingToken(this.id);
    if (!token) return null;
    try {
      const player = await this.#resume(token);
      updateMembership(this.id, { token });
      forgetPendingToken(this.id);
      return player;
    } catch (error) {
      if (["bad_token", "unknown_club"].includes(asRefusal(error).code)) return null;
      throw error;
    }
  }

  #stayStranger() {
    this.link.release();
    this.#setStatus("stranger");
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    if (refusal.code === "offline" || refusal.code === "abandoned") return;
    if (refusal.code !== "bad_token") {
      this.shutOut(refusal);
    } else if (this.me) {
      // The screen still holds what it showed that player, so it cannot carry on as a stranger's.
      this.shutOut(new Refusal("revoked", t("refusal.revoked.signed_out")));
    } else {
      forgetMembership(this.id);
      this.wasSignedOut = true;
      this.#stayStranger();
    }
  }

  /** @param {boolean} isAway */
  #noteDatabase(isAway) {
    if (isAway !== this.databaseIsAway) redraw();
    this.databaseIsAway = isAway;
  }

  #goOffline() {
    this.databaseIsAway = false;
    if (this.status !== "offline") {
      this.#lostAt = Date.now();
      setTimeout(redraw, BRIEF_OUTAGE_MS + TIMER_MARGIN_MS);
    }
    this.#returns = [];
    this.#setStatus("offline");
  }

  /** @param {ClubConnection["status"]} status */
  #setStatus(status) {
    this.status = status;
    redraw();
  }
}

/**
 * After an upgrade the server no longer has this page's modules. Drafts are saved, so a reload loses nothing.
 * @param {string} serverBuild
 */
function reloadIfOutdated(serverBuild) {
  if (serverBuild === BUILD || recall("reloaded-for", "") === serverBuild) return false;
  remember("reloaded-for", serverBuild);
  location.reload();
  return true;
}

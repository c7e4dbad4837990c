// A websocket that comes back by itself, and turns requests into promises.

/** @import { ErrorReply, Push, Replies, Requests, Revoked } from "./wire.js" */
import { t } from "../lib/language.js";
import { parseWithDefaultNames } from "./default-names.js";
import { errorText, Refusal } from "./refusal.js";

// How long a socket may be silent before it is probed, and how long once a request has gone out.
const QUIET_MS = 10_000;
const UNANSWERED_MS = 4000;
// A server that has others to stand in for it sends a pulse every three seconds.
const MISSED_PULSE_MS = 3500;
const ANSWER_MS = 3000;
const CONNECT_MS = 8000;
const RATE_LIMIT_PAUSE_MS = 2000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
// No request has this id, so the answer is dropped.
const PROBE = JSON.stringify({ id: 0, type: "ping" });

/**
 * `now` is for signing in, and the others wait for `release`. `again` is resent after a reconnect until it is
 * answered, so a repeat must be harmless. Only `once` gives up at a rate limit.
 * @typedef {"now" | "once" | "again"} Delivery
 */

/**
 * @typedef {keyof Requests} RequestType
 * @typedef {{type: "ok", id: number} | ErrorReply} Answer
 */

/**
 * @typedef {object} Pending
 * @property {string} frame
 * @property {Delivery} delivery
 * @property {boolean} sent
 * @property {(reply: unknown) => void} resolve
 * @property {(error: Refusal) => void} reject
 */

/**
 * @typedef {object} LinkListener
 * @property {() => void} opened
 * @property {() => void} [lost]
 * @property {(reason: string) => void} [revoked]
 * @property {(push: Push) => void} [heard]
 * @property {(working: boolean) => void} [pulsed] With whether the server can reach its database.
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #nextId = 1;
  #failures = 0;
  #timer = 0;
  #isIdle = false;
  #hearsPulses = false;
  #released = false;
  #closing = new AbortController();
  #clubId;

  /**
   * @param {string} clubId
   * @param {LinkListener} listener
   */
  constructor(clubId, listener) {
    this.url = new URL(`ws/${clubId}?pulse`, location.href).href.replace(/^http/, "ws");
    this.#clubId = clubId;
    this.listener = listener;
    // A phone that wakes up may hold a socket that looks open and is long dead.
    const probeIfVisible = () => {
      if (!document.hidden) this.#probe();
    };
    const { signal } = this.#closing;
    for (const event of ["online", "pageshow", "visibilitychange"]) addEventListener(event, probeIfVisible, { signal });
    addEventListener("offline", () => this.#probe(), { signal });
    this.#connect();
  }

  /**
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   * @param {Delivery} [delivery]
   * @returns {Promise<Replies[Type]>} Rejects with a `Refusal`.
   */
  request(type, fields, delivery = "once") {
    const id = this.#nextId++;
    const reply = new Promise((resolve, reject) => {
      const frame = JSON.stringify({ ...fields, id, type });
      const pending = { frame, delivery, sent: false, resolve, reject };
      this.#pending.set(id, pending);
      if (this.#released || delivery === "now") this.#send(pending);
    });
    return /** @type {Promise<Replies[Type]>} */ (reply);
  }

  /** Make requests wait again, for another sign-in on the same socket. */
  hold() {
    this.#released = false;
  }

  /** Send all that waited for the sign-in. */
  release() {
    this.#released = true;
    for (const pending of this.#pending.values()) {
      if (!pending.sent) this.#send(pending);
    }
  }

  /** Whoever waits for an answer is let go, with no message: the player has turned to something else. */
  close() {
    this.#closing.abort();
    this.#dropSocket();
    this.#giveUpWaiting(new Refusal("abandoned", ""));
  }

  /** @param {Pending} pending */
  #send(pending) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    pending.sent = true;
    this.#socket.send(pending.frame);
    if (this.#isIdle && !this.#hearsPulses) this.#setTimer(UNANSWERED_MS, () => this.#probe());
  }

  #connect() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#setTimer(CONNECT_MS, () => this.#reconnectSoon());
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.#reconnectSoon();
    socket.onmessage = ({ data }) => this.#received(parseWithDefaultNames(data, this.#clubId));
  }

  /** @param {Revoked["why"]} why */
  #revoked(why) {
    this.close();
    this.listener.revoked?.(t(`refusal.revoked.${why}`));
  }

  /** @param {Answer | Push} message */
  #received(message) {
    if (message.type === "pulse") this.#hearsPulses = true;
    this.#failures = 0;
    this.#setTimer(this.#hearsPulses ? MISSED_PULSE_MS : QUIET_MS, () => this.#probe());
    this.#isIdle = true;
    if (message.type === "ok" || message.type === "error") this.#answered(message);
    else if (message.type === "revoked") this.#revoked(message.why);
    else if (message.type === "pulse") this.#pulsed(message.working);
    else this.listener.heard?.(message);
  }

  /** @param {boolean} working */
  #pulsed(working) {
    this.listener.pulsed?.(working);
    if (!working) this.#leaveIfAnotherServes();
  }

  /** This server has lost its database, but another may not have. */
  async #leaveIfAnotherServes() {
    const socket = this.#socket;
    const answer = await fetch(`serves/${this.#clubId}`).catch(() => null);
    if (answer?.ok && socket === this.#socket) this.#reconnectSoon();
  }

  /** @param {Answer} answer */
  #answered(answer) {
    if (answer.id === null) return;
    const pending = this.#pending.get(answer.id);
    if (!pending) return;
    if (answer.type === "error" && answer.code === "rate_limited" && pending.delivery !== "once") {
      this.#resendAfterPause(pending);
      return;
    }
    if (answer.type === "error" && answer.why === "database" && pending.delivery === "now") {
      this.#reconnectSoon();
      return;
    }
    this.#pending.delete(answer.id);
    if (answer.type === "ok") pending.resolve(answer);
    else pending.reject(new Refusal(answer.code, errorText(answer), answer.why));
  }

  /** @param {Pending} pending */
  #resendAfterPause(pending) {
    const socket = this.#socket;
    setTimeout(() => {
      if (socket === this.#socket) this.#send(pending);
    }, RATE_LIMIT_PAUSE_MS);
  }

  #probe() {
    if (!this.#socket) {
      this.#connect();
    } else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(PROBE);
      this.#setTimer(ANSWER_MS, () => this.#reconnectSoon());
    }
  }

  #reconnectSoon() {
    this.#dropSocket();
    this.#giveUpWaiting(new Refusal("offline", t("refusal.offline")));
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LONGEST_RETRY_MS);
    // The jitter keeps a whole club from returning at the same instant.
    const jitter = 0.5 + Math.random() / 2;
    this.#failures += 1;
    this.#setTimer(backoff * jitter, () => this.#connect());
    this.listener.lost?.();
  }

  /** @param {Refusal} refusal For all but the requests that are sent again. */
  #giveUpWaiting(refusal) {
    for (const [id, pending] of this.#pending) {
      pending.sent = false;
      if (pending.delivery === "again") continue;
      this.#pending.delete(id);
      pending.reject(refusal);
    }
  }

  #dropSocket() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = null;
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#hearsPulses = false;
    this.#released = false;
  }

  /**
   * A link waits for one thing at a time, so this replaces whatever it was waiting for.
   * @param {number} ms
   * @param {() => void} action
   */
  #setTimer(ms, action) {
    clearTimeout(this.#timer);
    this.#isIdle = false;
    this.#timer = setTimeout(action, ms);
  }
}

/** @import { ClubConnection } from "./club-connection.js" */
/** @import { RequestType } from "./link.js" */
/** @import { Replies, Requests } from "./wire.js" */
import { redraw } from "../lib/dom.js";
import { asRefusal } from "./refusal.js";

const POLL_MS = 1000;

/**
 * A request that a view makes each time it is drawn. It keeps the last answer while the same thing is asked again.
 * @template {RequestType} Type
 */
export class LiveQuery {
  /** @type {Replies[Type] | null} */
  #reply = null;
  problem = "";
  #fields = "";
  /** @type {unknown} */
  #askedAt = null;
  #isOutdated = true;
  #isAsking = false;
  #pollIsDue = false;

  /**
   * @param {ClubConnection} club
   * @param {Type} type
   * @param {() => unknown} [version] The answer is outdated when this changes. By default, at each correction.
   */
  constructor(club, type, version = () => club.view?.revision) {
    this.club = club;
    this.type = type;
    this.version = version;
  }

  /**
   * The answer so far, which is never one to other fields.
   * @param {Requests[Type]} fields
   */
  get(fields) {
    const text = JSON.stringify(fields);
    if (text !== this.#fields) {
      this.#reply = null;
      this.problem = "";
    }
    this.#isOutdated ||= text !== this.#fields || this.version() !== this.#askedAt;
    this.#fields = text;
    if (this.#isOutdated && !this.#isAsking) this.#ask(fields);
    return this.#reply;
  }

  /** For an answer that time alone changes, as when the server is still working on it. */
  askAgainSoon() {
    if (this.#pollIsDue) return;
    this.#pollIsDue = true;
    setTimeout(() => {
      this.#pollIsDue = false;
      this.#isOutdated = true;
      redraw();
    }, POLL_MS);
  }

  /** @param {Requests[Type]} fields */
  async #ask(fields) {
    const asked = this.#fields;
    this.#askedAt = this.version();
    this.#isOutdated = false;
    this.#isAsking = true;
    const answer = await this.club.insist(this.type, fields).then(
      (reply) => ({ reply, refusal: null }),
      (error) => ({ reply: null, refusal: asRefusal(error) }),
    );
    this.#isAsking = false;
    if (answer.refusal?.code === "rate_limited" || answer.refusal?.why === "database") {
      this.askAgainSoon();
    } else if (asked === this.#fields) {
      this.#reply = answer.reply;
      this.problem = answer.refusal?.message ?? "";
    }
    redraw();
  }
}

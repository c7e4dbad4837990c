// A file on its way to the server, which keeps it only in memory and may forget it at any time.

/** @import { Link, RequestType } from "../../../net/link.js" */
/** @import { Replies, Requests } from "../../../net/wire.js" */
import { redraw } from "../../../lib/dom.js";
import { randomHex } from "../../../lib/hex.js";
import { pause } from "../../../lib/pause.js";
import { asRefusal, Refusal } from "../../../net/refusal.js";

export const LARGEST_FILE_MIB = 4;
export const LARGEST_FILE = LARGEST_FILE_MIB * 2 ** 20;

// In base64 a piece is 43 KiB. A frame may have 64, and a socket is dropped if it keeps up over 200 a second.
const PIECE_BYTES = 32 * 1024;
const MS_A_PIECE = 250;
const RETRY_PAUSE_MS = 1000;
const MOST_TRIES = 20;
const PASSING_REFUSALS = ["offline", "rate_limited", "solver_busy"];

export class Upload {
  id = randomHex(12);
  #link;
  #bytes;
  #sent = 0;
  #isAbandoned = false;

  /**
   * @param {Link} link
   * @param {Uint8Array} bytes At least one.
   */
  constructor(link, bytes) {
    this.#link = link;
    this.#bytes = bytes;
  }

  /** From 0 to 1. */
  get progress() {
    return this.#sent / this.#bytes.length;
  }

  /**
   * A request about the file, which first sends whatever the server lacks of it. A repeat must be harmless.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   * @returns {Promise<Replies[Type]>}
   */
  async request(type, fields) {
    for (let tries = 1; ; tries++) {
      try {
        await this.#sendRest();
        return await this.#requestUnlessAbandoned(type, fields);
      } catch (error) {
        const refusal = asRefusal(error);
        const isForgotten = refusal.code === "unknown_upload";
        if (tries === MOST_TRIES || !(isForgotten || PASSING_REFUSALS.includes(refusal.code))) throw refusal;
        if (isForgotten) this.#sent = 0;
        await pause(RETRY_PAUSE_MS);
      }
    }
  }

  abandon() {
    this.#isAbandoned = true;
  }

  async #sendRest() {
    const size = this.#bytes.length;
    while (this.#sent < size) {
      const offset = this.#sent;
      const piece = this.#bytes.subarray(offset, offset + PIECE_BYTES);
      const isLast = offset + piece.length === size;
      await Promise.all([
        this.#requestUnlessAbandoned("upload", { file: this.id, size, offset, data: base64(piece) }),
        isLast || pause(MS_A_PIECE),
      ]);
      this.#sent = offset + piece.length;
      redraw();
    }
  }

  /**
   * The server keeps one file for each player, so an abandoned one would push out its successor.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   */
  #requestUnlessAbandoned(type, fields) {
    if (this.#isAbandoned) throw new Refusal("abandoned", "");
    return this.#link.request(type, fields);
  }
}

/** @param {Uint8Array} bytes */
function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

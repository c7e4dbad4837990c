/** @import { ErrorReply } from "./wire.js" */
import { t, tIfKnown } from "../lib/language.js";

/** A request that failed. Logic reads `code` and `why`, and players read `message`. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {string} [why]
   */
  constructor(code, message, why = "") {
    super(message);
    this.code = code;
    this.why = why;
  }
}

/**
 * Whatever was caught, as a refusal.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal("client_error", t("refusal.page_fault"));
}

/**
 * The server's error in the player's language. Only a server that is newer than this page leaves it in English.
 * @param {Pick<ErrorReply, "code" | "message" | "why" | "values">} error
 */
export function errorText({ code, message, why, values = {} }) {
  const { line, from_line: fromLine, row } = values;
  const named = row ? { ...values, row: tIfKnown(`row.word.${row}`) ?? row } : values;
  const cause = tIfKnown(why ? `error.${code}.${why}` : `error.${code}`, named);
  if (!cause) return message;
  // A file's errors name their own lines.
  if (code === "bad_file") return cause;
  if (line) return t("refusal.on_line", { line, cause });
  return fromLine ? t("refusal.from_line", { line: fromLine, cause }) : cause;
}

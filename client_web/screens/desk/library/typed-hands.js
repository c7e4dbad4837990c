// Deals and positions in the notation, which the server reads.

/** @import { SolverClient } from "../solver-client.js" */
/** @import { SavedHand } from "./hand.js" */
import { t } from "../../../lib/language.js";
import { catalogue } from "../../../net/catalogue.js";
import { asRefusal, Refusal } from "../../../net/refusal.js";
import { tooMany } from "./file.js";
import { savedDeal } from "./hand.js";

// Each takes a request, and this many fit in the server's limit for a burst.
const MOST_DEALS = 100;
const LONGEST_DEAL = 4000;
const LARGE_PRIME = 2 ** 31 - 1;
const SEPARATOR = /^\s*(-{3,}|[–—―]+)\s*$/;
const COMMENT_OR_BLANK = /^\s*(#(\s.*)?)?$/;

/**
 * What a deal leaves open is dealt the same way each time, so that a repeat adds nothing.
 * @param {SolverClient} solver
 * @param {string} text
 * @returns {Promise<SavedHand>}
 */
export async function readHand(solver, text) {
  if (text.length > LONGEST_DEAL)
    throw new Refusal("too_long", t("desk.library.file.long_deal", { most: LONGEST_DEAL }));
  try {
    const dealt = await solver.askAsNobody("practice", { game: catalogue().default, cards: text, seed: seedOf(text) });
    return savedDeal(dealt);
  } catch (error) {
    if (asRefusal(error).code !== "cannot_model" && !/^\s*hand\s*:/im.test(text)) throw error;
    const position = await solver.askAsNobody("position", { text });
    return { game: position.game, position: position.text };
  }
}

/**
 * @param {SolverClient} solver
 * @param {string} text Deals, with `---` between them.
 * @throws {Refusal}
 */
export async function readHands(solver, text) {
  const deals = splitDeals(text);
  if (deals.length > MOST_DEALS) throw tooMany(deals.length, MOST_DEALS);
  const hands = [];
  for (const { line, lines } of deals) {
    try {
      hands.push(await readHand(solver, lines.join("\n")));
    } catch (error) {
      const { code, message: cause } = asRefusal(error);
      throw new Refusal(code, t("desk.library.file.bad_deal", { line, cause }));
    }
  }
  return hands;
}

/**
 * Spacing makes no difference to it.
 * @param {string} text
 */
function seedOf(text) {
  const bytes = new TextEncoder().encode(text.replaceAll(/\s/g, ""));
  return bytes.reduce((seed, byte) => (seed * 257 + byte) % LARGE_PRIME, 0);
}

/** @param {string} text */
function splitDeals(text) {
  /** @type {{line: number, lines: string[]}[]} */
  const deals = [{ line: 1, lines: [] }];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (SEPARATOR.test(line)) deals.push({ line: index + 2, lines: [] });
    else deals[deals.length - 1].lines.push(line);
  }
  return deals.filter(({ lines }) => !lines.every((line) => COMMENT_OR_BLANK.test(line)));
}

// Reading an entry from a file or from storage, where anything may have happened to it.

/** @import { Rows } from "../../../net/wire.js" */
/** @import { Entry } from "./entry.js" */
/** @import { SavedDeal, SavedHand } from "./hand.js" */
import { BOARD_SIZE, cardsIn, DECK, JOKERS, makeRows } from "../../../games/cards.js";
import { tagsIn } from "./entry.js";
import { allCards, ownCards } from "./hand.js";

const CARDS = new Set([...DECK, ...JOKERS]);
const GAME = /^[a-z0-9-]{1,64}$/;
const ISO_TIME = /^\d{4}-\d\d-\d\dT/;
// More than the server reads.
const LONGEST_TEXT = 4000;

export class DamagedEntry extends Error {
  /** @param {string} field As the file spells it. */
  constructor(field) {
    super(field);
    this.field = field;
  }
}

/**
 * Fields that it does not know are left out.
 * @param {unknown} value
 * @returns {Entry}
 * @throws {DamagedEntry}
 */
export function checkedEntry(value) {
  const { saved = null, note = "", tags = [], hand } = fieldsOf(value, "hand");
  const typedTags = listOf(tags, "tags").map((tag) => textOf(tag, "tags"));
  return {
    saved: saved === null ? null : checkedTime(saved),
    note: textOf(note, "note").replaceAll(/\r\n?/g, "\n").trim(),
    tags: tagsIn(typedTags.join()),
    hand: checkedHand(fieldsOf(hand, "hand")),
  };
}

/** @param {unknown} value */
function checkedTime(value) {
  const time = textOf(value, "saved");
  demand(ISO_TIME.test(time) && !Number.isNaN(Date.parse(time)), "saved");
  return new Date(time).toISOString();
}

/**
 * @param {Record<string, unknown>} fields
 * @returns {SavedHand}
 */
function checkedHand(fields) {
  const game = textOf(fields.game, "game");
  demand(GAME.test(game), "game");
  const isPosition = "position" in fields;
  const hand = isPosition ? { game, position: shortTextOf(fields.position, "position") } : checkedDeal(game, fields);
  const cards = allCards(hand);
  demand(ownCards(hand).length > 0 && new Set(cards).size === cards.length, isPosition ? "position" : "cards");
  return hand;
}

/**
 * @param {string} game
 * @param {Record<string, unknown>} fields
 * @returns {SavedDeal}
 */
function checkedDeal(game, fields) {
  const options = fieldsOf(fields.options, "options");
  shortTextOf(JSON.stringify(options), "options");
  const cards = cardsOf(fields.cards, "cards");
  const set = fields.set === null ? null : rowsOf(fields.set, "set");
  demand(!set || String(cardsIn(set).toSorted()) === String(cards.toSorted()), "set");
  const opponents = listOf(fields.opponents, "opponents").map((each) => {
    const seat = fieldsOf(each, "opponents");
    const rows = rowsOf(seat.set, "opponents");
    demand(cardsIn(rows).length === cards.length, "opponents");
    return { name: shortTextOf(seat.name, "name").replaceAll(/[\r\n\u2028]/g, " "), set: rows };
  });
  const button = Number(fields.button);
  demand(Number.isInteger(fields.button) && button >= 0 && button <= opponents.length, "button");
  const boards = listOf(fields.boards, "boards").map((board) => cardsOf(board, "boards"));
  demand(
    boards.every((board) => board.length === BOARD_SIZE),
    "boards",
  );
  return { game, options, cards, set, opponents, button, boards, dead: cardsOf(fields.dead, "dead") };
}

/**
 * @param {boolean} isSound
 * @param {string} field
 * @returns {asserts isSound}
 */
function demand(isSound, field) {
  if (!isSound) throw new DamagedEntry(field);
}

/**
 * @param {unknown} value
 * @param {string} field
 * @returns {Record<string, unknown>}
 */
function fieldsOf(value, field) {
  demand(typeof value === "object" && value !== null && !Array.isArray(value), field);
  return { ...value };
}

/**
 * @param {unknown} value
 * @param {string} field
 * @returns {unknown[]}
 */
function listOf(value, field) {
  demand(Array.isArray(value), field);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} field
 */
function textOf(value, field) {
  demand(typeof value === "string", field);
  return value;
}

/**
 * Text that goes into a link, where half of a character cannot be written.
 * @param {unknown} value
 * @param {string} field
 */
function shortTextOf(value, field) {
  const text = textOf(value, field);
  demand(text.length <= LONGEST_TEXT && !/\p{Surrogate}/u.test(text), field);
  return text;
}

/**
 * @param {unknown} value
 * @param {string} field
 */
function cardsOf(value, field) {
  const cards = listOf(value, field).map((card) => textOf(card, field));
  demand(
    cards.every((card) => CARDS.has(card)),
    field,
  );
  return cards;
}

/**
 * @param {unknown} value
 * @param {string} field
 * @returns {Rows}
 */
function rowsOf(value, field) {
  const rows = fieldsOf(value, field);
  return makeRows((row) => cardsOf(rows[row], field));
}

// The words for cards and rows.

import { t, tIfKnown } from "../lib/language.js";

const RANKS = "23456789TJQKA";
const ROWS = /** @type {const} */ (["top", "middle", "bottom"]);

/** From the top down: as headings, within a sentence, and where there is little room. */
export const ROW_TITLES = ROWS.map((row) => t(`row.title.${row}`));
export const ROW_WORDS = ROWS.map((row) => t(`row.word.${row}`));
export const ROW_ABBREVIATIONS = ROWS.map((row) => t(`row.short.${row}`));

/** @param {number} rank From 2 to 14, for the ace. */
export function rankName(rank) {
  return tIfKnown(`card.rank.${rank}`) ?? "";
}

/** @param {number} rank */
export function rankPlural(rank) {
  return tIfKnown(`card.ranks.${rank}`) ?? "";
}

/**
 * A card's rank in words. A joker has none.
 * @param {string} card
 */
function rankWord(card) {
  return rankName(RANKS.indexOf(card[0]) + 2);
}

/** @param {string} card */
export function spoken(card) {
  return tIfKnown(`card.of_suit.${card[1]}`, { rank: rankWord(card) }) ?? t("card.joker");
}

// Finding entries by their notes, tags, names, games and cards.

/** @import { Entry } from "./entry.js" */
import { gameTitle } from "../../../net/catalogue.js";
import { folded } from "./entry.js";
import { allCards, ownCards } from "./hand.js";

/** @typedef {{text: string, cards: string[]}} Term `cards` is empty unless all of the text spells cards. */

/** @type {Record<string, string>} */
const SUITS = {
  "♠": "s",
  "♤": "s",
  黑桃: "s",
  "♥": "h",
  "♡": "h",
  "❤": "h",
  紅心: "h",
  红心: "h",
  紅桃: "h",
  红桃: "h",
  "♦": "d",
  "♢": "d",
  方塊: "d",
  方块: "d",
  方片: "d",
  "♣": "c",
  "♧": "c",
  梅花: "c",
};
const RANK = "10|[2-9tjqka]";
const SUIT = ["[cdhs]", ...Object.keys(SUITS)].join("|");
const RANKS = new RegExp(`^(${RANK}){2,}$`);
const CARD = new RegExp(`(${RANK})(${SUIT})|(${Object.keys(SUITS).join("|")})(${RANK})|x[12]`, "g");

/** @type {WeakMap<Entry, {text: string, cards: Set<string>, own: Set<string>}>} */
const indexes = new WeakMap();

/**
 * @param {string} query
 * @returns {Term[]}
 */
export function termsIn(query) {
  const words = folded(query)
    .replaceAll(/[\ufe0e\ufe0f]/g, "")
    .split(/[\s,、/#]+/)
    .filter(Boolean);
  return words.map((text) => ({ text, cards: text.replace(CARD, "") ? [] : [...text.matchAll(CARD)].map(cardOf) }));
}

/** @param {RegExpMatchArray} match */
function cardOf([whole, rankFirst, suitLast, suitFirst, rankLast]) {
  const [rank, suit] = [rankFirst ?? rankLast, suitLast ?? suitFirst];
  if (!rank) return whole.toUpperCase();
  return (rank === "10" ? "T" : rank.toUpperCase()) + (SUITS[suit] ?? suit);
}

/**
 * The entries that match every term. Those in which the player held the cards come first.
 * @param {Entry[]} entries
 * @param {Term[]} terms
 * @param {string} tag Empty for any.
 */
export function search(entries, terms, tag) {
  const tagged = tag ? entries.filter(({ tags }) => tags.map(folded).includes(folded(tag))) : entries;
  const found = tagged.filter((entry) => terms.every((term) => matches(entry, term)));
  const cards = terms.flatMap((term) => term.cards);
  const ranked = found.map((entry) => ({ entry, held: cards.filter((card) => indexOf(entry).own.has(card)).length }));
  return ranked.sort((a, b) => b.held - a.held).map(({ entry }) => entry);
}

/**
 * @param {Entry[]} entries
 * @returns {{tag: string, count: number}[]} The commonest first.
 */
export function tagCounts(entries) {
  /** @type {Map<string, {tag: string, count: number}>} */
  const counts = new Map();
  for (const tag of entries.flatMap(({ tags }) => tags)) {
    const counted = counts.get(folded(tag)) ?? { tag, count: 0 };
    counts.set(folded(tag), { ...counted, count: counted.count + 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count || a.tag.localeCompare(b.tag));
}

/**
 * A card's name matches only a whole word of a note, or `As` would find every "was".
 * @param {Entry} entry
 * @param {Term} term
 */
function matches(entry, term) {
  const { text, cards, own } = indexOf(entry);
  if (term.cards.length === 0) return text.includes(term.text) || holdsRanks(own, term.text);
  return term.cards.every((card) => cards.has(card)) || text.split(/[\s\p{P}\p{Script=Han}]/u).includes(term.text);
}

/**
 * Ranks without suits, such as `99`, are sought only in the player's own cards, since most deals have them somewhere.
 * @param {Set<string>} own
 * @param {string} text
 */
function holdsRanks(own, text) {
  if (!RANKS.test(text)) return false;
  const wanted = [...text.replaceAll("10", "t").toUpperCase()];
  const held = [...own].map(([rank]) => rank);
  /** @type {(ranks: string[], rank: string) => number} */
  const count = (ranks, rank) => ranks.filter((each) => each === rank).length;
  return wanted.every((rank) => count(held, rank) >= count(wanted, rank));
}

/** @param {Entry} entry */
function indexOf(entry) {
  const known = indexes.get(entry);
  if (known) return known;
  const { note, tags, hand } = entry;
  const names = "position" in hand ? [] : hand.opponents.map(({ name }) => name);
  const text = folded([note, ...tags, ...names, hand.game, gameTitle(hand.game)].join("\n"));
  const index = { text, cards: new Set(allCards(hand)), own: new Set(ownCards(hand)) };
  indexes.set(entry, index);
  return index;
}

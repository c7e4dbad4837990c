// The address that opens a saved hand at the desk, on any device. It holds the cards and names, and no note or tag.

/** @import { SavedDeal, SavedHand } from "./hand.js" */
import { cardsIn, makeRows } from "../../../games/cards.js";
import { formatDeal } from "../../../games/notation.js";
import { t } from "../../../lib/language.js";
import { deskRoute } from "../../../lib/routes.js";
import { handRoute, newHand } from "../address.js";
import { folded } from "./entry.js";

/** @param {SavedHand} hand */
export function routeTo(hand) {
  if ("position" in hand) return deskRoute(hand.game, hand.position);
  if (hand.opponents.length === 0) return deskRoute(hand.game, hand.cards.join(" "));
  const table = { game: hand.game, options: hand.options, dead: hand.dead.join(" ") };
  return handRoute({ ...newHand(table, dealText(hand)), seed: 0, unplayed: !hand.set, retry: Boolean(hand.set) });
}

/** @param {SavedDeal} deal */
export function opponentNames({ opponents }) {
  return opponents.map(({ name }, index) => name || t("name.rival", { number: index + 1 }));
}

/** @param {SavedDeal} deal */
function dealText(deal) {
  const sets = [deal.set ?? anySet(deal), ...deal.opponents.map(({ set }) => set)];
  // The notation refuses a name twice, and the desk never shows the first player's.
  const distinct = distinctNames([...opponentNames(deal), t("common.you")]);
  const names = [...distinct.slice(-1), ...distinct.slice(0, -1)];
  const seats = sets.map((rows, seat) => ({ name: names[seat], rows, hasButton: seat === deal.button }));
  return formatDeal(seats, deal.boards);
}

/**
 * The notation has no way to write a player's cards but as a set.
 * @param {SavedDeal} deal
 */
function anySet({ cards, opponents: [{ set }] }) {
  const places = cardsIn(set);
  return makeRows((row) => set[row].map((card) => cards[places.indexOf(card)]));
}

/** @param {string[]} names */
function distinctNames(names) {
  const taken = new Set();
  return names.map((name) => {
    let unique = name;
    while (taken.has(folded(unique))) unique += "*";
    taken.add(folded(unique));
    return unique;
  });
}

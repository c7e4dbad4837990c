// A saved hand's cards.

/** @import { Rows } from "../../../net/wire.js" */
/** @import { SavedHand } from "./hand.js" */
import { cardsIn, ROWS, sorted } from "../../../games/cards.js";
import { cardsNamedIn, cardsToPlaceIn } from "../../../games/notation.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { gameTitle } from "../../../net/catalogue.js";
import { ROW_WORDS } from "../../../text/cards.js";
import { dotted } from "../../../text/words.js";
import { faces } from "../../../widgets/ui/cards.js";
import { houseRulesNote } from "../table-choice.js";
import { placedIn } from "./hand.js";
import { opponentNames } from "./link.js";

/** @typedef {{cards: string[], label?: string}} Group */
/** @typedef {{title: string, groups: Group[], isAlwaysShown?: boolean}} Line */

/** @param {SavedHand} hand */
export function handFacts(hand) {
  if ("position" in hand) {
    return dotted(gameTitle(hand.game), /^options:/m.test(hand.position) && t("table.bar.house_rules"));
  }
  const seats = hand.opponents.length > 0 && t("desk.library.players", { count: hand.opponents.length + 1 });
  return dotted(gameTitle(hand.game), houseRulesNote(hand.options), seats);
}

/**
 * The player's set, or else the cards that there are to place.
 * @param {SavedHand} hand
 * @param {string[]} [sought] Cards to light up.
 */
export function ownCardsView(hand, sought = []) {
  if ("position" in hand) return groupsView([{ cards: sorted(cardsToPlaceIn(hand.position)) }], sought);
  return groupsView(hand.set ? groupsOf(hand.set) : [{ cards: sorted(hand.cards) }], sought);
}

/**
 * The rest of the hand. In brief, another player's cards are shown only if one of them is sought.
 * @param {SavedHand} hand
 * @param {{isBrief: boolean, sought?: string[]}} how
 */
export function tableView(hand, { isBrief, sought = [] }) {
  /** @param {Line} line */
  const isShown = ({ groups, isAlwaysShown }) =>
    groups.some(({ cards }) => cards.some((card) => !isBrief || isAlwaysShown || sought.includes(card)));
  const lines = linesOf(hand).filter(isShown);
  return lines.map(({ title, groups }) =>
    h("span.saved-line", {}, h("small", { dir: "auto" }, title), groupsView(groups, sought)),
  );
}

/**
 * @param {SavedHand} hand
 * @returns {Line[]}
 */
function linesOf(hand) {
  if ("position" in hand) {
    const seats = placedIn(hand).map((rows, seat) => ({
      title: seat ? t("name.rival", { number: seat }) : t("desk.library.placed"),
      groups: groupsOf(rows),
      isAlwaysShown: seat === 0,
    }));
    const discards = cardsNamedIn(/^dead:.*/m.exec(hand.position)?.[0] ?? "");
    return [...seats, { title: t("desk.table.dead"), groups: [{ cards: discards }] }];
  }
  return [
    {
      title: hand.boards.length === 1 ? t("desk.library.board") : t("desk.library.boards"),
      groups: hand.boards.map((cards) => ({ cards })),
      isAlwaysShown: true,
    },
    ...opponentNames(hand).map((title, seat) => ({ title, groups: groupsOf(hand.opponents[seat].set) })),
    { title: t("desk.table.dead"), groups: [{ cards: hand.dead }], isAlwaysShown: true },
  ];
}

/**
 * @param {Rows} rows
 * @returns {Group[]}
 */
function groupsOf(rows) {
  return cardsIn(rows).length > 0
    ? ROWS.map((row, index) => ({ cards: sorted(rows[row]), label: ROW_WORDS[index] }))
    : [];
}

/**
 * An empty row keeps a place, so that the others can be told apart.
 * @param {Group[]} groups
 * @param {string[]} sought
 */
function groupsView(groups, sought) {
  const shown = groups.map(({ cards, label }) =>
    h(
      "span",
      { role: label && "group", "aria-label": label },
      cards.length > 0
        ? faces(cards, (card) => ({ class: sought.includes(card) && "lit" }))
        : h("span.cards", {}, h("span.card.empty-row")),
    ),
  );
  return h("span.set", {}, shown);
}

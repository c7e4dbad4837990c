// The panel of a player who holds cards.

/** @import { TableView } from "../../net/wire.js" */
/** @import { Draft } from "../../widgets/play/draft.js" */
/** @import { TableModel } from "./model.js" */
import { cardsIn, makeRows } from "../../games/cards.js";
import { jokersOf, rowRules } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { spoken } from "../../text/cards.js";
import { foulText } from "../../text/hands.js";
import { lockedRows } from "../../widgets/play/rows.js";
import { setter } from "../../widgets/play/setter.js";
import { openSuggestions } from "../../widgets/play/suggest.js";
import { deckGrid, face, faces } from "../../widgets/ui/cards.js";
import { actions, narrowButton, primary } from "../../widgets/ui/controls.js";
import { quiet } from "../../widgets/ui/page.js";
import { confirmSheet, openSheet } from "../../widgets/ui/sheet.js";
import { afterSlowMove } from "./slow.js";
import { myClock, waitingStatus } from "./waiting.js";

// More than this at once is Fantasyland, where no cards are still to come.
const MOST_CARDS_IN_A_STREET = 5;

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
export function handPanel(table, view) {
  const { draft } = table;
  const isFaceUp = Boolean(table.mySeat?.open);
  const rules = rowRules(view.rules);
  const rows = draft?.rowsAfterMove ?? view.placed ?? makeRows(() => []);
  const appraisal = table.appraiser.appraise(view.rules, rows, isFaceUp ? cardsGone(table, view) : []);
  const hasCardsToCome = isFaceUp && (draft?.cards.length ?? 0) <= MOST_CARDS_IN_A_STREET;
  const cardsOut = hasCardsToCome && narrowButton(t("table.cards_out.button"), () => openCardsOut(table));

  if (!draft || table.sending.has("move")) {
    const discards =
      view.discards &&
      h(
        "div.discards",
        { role: "group", "aria-label": t("table.discards") },
        t("table.discards"),
        faces(view.discards),
      );
    const status = table.isSlow ? afterSlowMove(table, cardsOut) : actions(cardsOut, waitingStatus(table));
    return lockedRows(rows, rules, appraisal, discards, status);
  }
  const suggest = table.aloneWithBots && narrowButton(t("table.suggest"), () => showSuggestions(table, draft));
  const foul = table.appraiser.upToDate && appraisal ? foulText(appraisal) : null;
  return setter(draft, rules, [cardsOut, suggest, commitButton(table, draft, foul)], appraisal);
}

/**
 * @param {TableModel} table
 * @param {Draft} draft
 * @param {string | null} foul Why the move would foul.
 */
function commitButton(table, draft, foul) {
  const isFaceUp = Boolean(table.mySeat?.open);
  const isMyTurn = !table.mySeat?.committed;
  const verb = isFaceUp ? t("table.set") : t("table.commit");
  // A mis-set is refused where cards are face down. Face up it is the player's to make, but not before the warning.
  const isAllowed = isFaceUp ? table.appraiser.upToDate : !foul;
  const commit = () => {
    if (foul) confirmSheet(t("table.foul.title"), foul, t("table.foul.confirm"), () => table.commit());
    else table.commit();
  };
  const disabled = !draft.complete || !isMyTurn || !isAllowed;
  return primary([isMyTurn ? verb : t("table.not_your_turn"), myClock(table)], commit, { disabled });
}

/**
 * @param {TableModel} table
 * @param {Draft} draft
 */
function showSuggestions(table, draft) {
  openSuggestions(table.club.link.request("suggest", { table: table.id }), draft);
}

/**
 * Cards that this player knows cannot come.
 * @param {TableModel} table
 * @param {TableView} view
 */
function cardsGone({ draft }, { seats, left = [], discards = [] }) {
  const faceUp = [...seats, ...left].flatMap((seat) => cardsIn(seat.open?.rows));
  return [...faceUp, ...discards, ...(draft?.complete ? draft.cards : [])];
}

/** @param {TableModel} table */
function openCardsOut(table) {
  openSheet(t("table.cards_out.title"), () => {
    const { view } = table;
    if (!view) return null;
    const seen = [...cardsGone(table, view), ...view.cards, ...cardsIn(view.placed)];
    /** @param {string} card */
    const cardOrGap = (card) =>
      seen.includes(card)
        ? h("span.gap", { role: "img", "aria-label": t("table.cards_out.seen", { card: spoken(card) }) })
        : face(card);
    return [
      deckGrid(jokersOf(view.rules), cardOrGap, { class: "out" }),
      quiet(t("table.cards_out.about")),
      view.discards && h("div.discards", {}, t("table.cards_out.your_discards"), faces(view.discards)),
    ];
  });
}

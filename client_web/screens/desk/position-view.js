// A position beside its grade: the player's rows after their move and after the best, and what else was on show.

/** @import { Rows, Rules, SeatView, Suggestion } from "../../net/wire.js" */
import { cardsIn, makeRows, sameRows } from "../../games/cards.js";
import { layoutOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { seatRows } from "../../widgets/play/felt.js";
import { faces } from "../../widgets/ui/cards.js";

/**
 * @param {Rules} rules
 * @param {SeatView} view The player's own seat is the first.
 * @param {Suggestion} played
 * @param {Suggestion} best
 */
export function positionView(rules, { placed, table, discards }, played, best) {
  const sizes = layoutOf(rules).row_sizes;
  /**
   * @param {string} label
   * @param {Rows} rows
   * @param {{lit?: string[], restFaceDown?: boolean}} look
   */
  const board = (label, rows, { lit = [], restFaceDown = false }) =>
    h(
      "figure",
      {},
      h("figcaption", {}, label),
      seatRows(rows, sizes, { restFaceDown, cardProps: (card) => ({ class: lit.includes(card) && "lit" }) }),
    );
  /**
   * @param {string} label
   * @param {Suggestion} move
   */
  const after = (label, move) => {
    const rows = makeRows((row) => [...(placed?.[row] ?? []), ...move[row]]);
    return board(label, rows, { lit: cardsIn(placed).length > 0 ? cardsIn(move) : [] });
  };
  return h(
    "div.position",
    {},
    after(t("desk.position.yours"), played),
    !sameRows(played, best) && after(t("desk.grade.best"), best),
    table
      .slice(1)
      .map(({ rows, hidden }, index) => board(t("name.rival", { number: index + 1 }), rows, { restFaceDown: hidden })),
    discards.length > 0 && h("figure", {}, h("figcaption", {}, t("desk.position.discards")), faces(discards)),
  );
}

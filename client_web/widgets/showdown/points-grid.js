// What one player won from another: boards down, rows across, and then the bonuses.

/** @import { ShownPair } from "../../net/wire.js" */
/** @import { Showdown } from "./showdown.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { sum } from "../../lib/lists.js";
import { ROW_ABBREVIATIONS, ROW_WORDS } from "../../text/cards.js";
import { signed } from "../../text/formats.js";
import { takeFocus, tone } from "../ui/controls.js";

/** @type {Record<string, string>} */
const BONUSES = {
  home_run: t("result.sum.home_run"),
  scoop: t("result.sum.scoop"),
  most_rows: t("result.sum.most_rows"),
  foul: t("result.foul"),
  royalties: t("result.sum.royalties"),
};

/**
 * @param {Showdown} showdown
 * @param {ShownPair} pair
 */
export function pointsGrid(showdown, pair) {
  const headings = ROW_ABBREVIATIONS.map((label) => h("small", { "aria-hidden": true }, label));
  const cells = pair.rows.map((values, board) => values.map((_, row) => cellButton(showdown, pair, board, row)));
  const bonuses = Object.entries(pair.bonuses).map(([name, value]) => sumLine(BONUSES[name], value));
  // With two boards there is room for the headings or a bonus, but not both.
  if (pair.rows.length > 1) return h("div.grid", {}, bonuses.length ? bonuses : headings, cells);
  const rowsTotal = bonuses.length > 0 && !pair.bonuses.foul && sumLine(t("result.sum.rows"), sum(pair.rows[0]));
  return h("div.grid.one", {}, headings, cells, h("div.sums", {}, rowsTotal, bonuses));
}

/**
 * @param {string} label
 * @param {number} value
 */
function sumLine(label, value) {
  return h("p.bonus", {}, t("result.sum.line", { label, points: signed(value) }));
}

/**
 * @param {Showdown} showdown
 * @param {ShownPair} pair
 * @param {number} board
 * @param {number} row
 */
function cellButton(showdown, pair, board, row) {
  const value = pair.rows[board][row];
  const isOpen = showdown.cell?.board === board && showdown.cell.row === row;
  const place =
    pair.rows.length > 1 ? t("result.cell.board_row", { number: board + 1, row: ROW_WORDS[row] }) : ROW_WORDS[row];
  const props = {
    type: "button",
    class: [tone(value), showdown.differsFromPreviousTry(pair, board, row) && "changed"],
    "aria-label": cellLabel(showdown, pair, place, outcome(value)),
    "aria-pressed": isOpen,
    mounted: isOpen && takeFocus,
    onclick: () => showdown.inspect(isOpen ? null : { opponent: pair.b, board, row }),
  };
  return h("button.cell", props, signed(value));
}

/**
 * @param {Showdown} showdown
 * @param {ShownPair} pair
 * @param {string} place
 * @param {string} result
 */
function cellLabel(showdown, { a, b }, place, result) {
  const [player, opponent] = [a, b].map((each) => showdown.playerOf(each).name);
  if (a === showdown.me) return t("result.cell.mine", { opponent, place, result });
  if (b === showdown.me) return t("result.cell.against_me", { player, place, result });
  return t("result.cell.others", { player, opponent, place, result });
}

/** @param {number} value */
function outcome(value) {
  if (value > 0) return t("result.cell.won", { points: value });
  return value < 0 ? t("result.cell.lost", { points: -value }) : t("result.cell.even");
}

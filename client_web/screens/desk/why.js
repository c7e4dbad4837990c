// Why one set beats another: the cards that move, what each move is worth, and each row's chance to win.

/** @import { RankedSet } from "../../net/wire.js" */
/** @import { Part } from "./difference.js" */
import { ROWS, sorted } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t, tWithElements } from "../../lib/language.js";
import { sum } from "../../lib/lists.js";
import { ROW_TITLES, ROW_WORDS } from "../../text/cards.js";
import { decimal, percent, signedDecimal } from "../../text/formats.js";
import { faces } from "../../widgets/ui/cards.js";
import { tone } from "../../widgets/ui/controls.js";
import { differences } from "./difference.js";

/**
 * The player's set beside the best. If it is the best, it stands beside the next that is clearly worse.
 * @param {RankedSet[]} sets Best first.
 * @param {number} myPlace
 * @param {{players: number, boards: number}} table
 */
export function whyView(sets, myPlace, { players, boards }) {
  const [best, mine] = [sets[0], sets[myPlace]];
  const isBest = myPlace === 0;
  const worse = isBest ? (sets.slice(1).find((set) => !set.too_close) ?? sets[1]) : mine;
  const parts = differences(best, worse);
  const moved = parts.flatMap(({ added }) => added);
  const total = h("b", {}, decimal(sum(parts.map(({ points }) => points)), 2));
  const worseLabel = isBest ? t("desk.ranking.place", { place: sets.indexOf(worse) + 1 }) : t("desk.position.yours");
  return h(
    "section.box.reasons",
    {},
    h("h2", {}, t(isBest ? "desk.why.title_of_best" : "desk.why.title")),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          ROW_TITLES.map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        {},
        setLine(worseLabel, worse, moved),
        setLine(t(isBest ? "desk.position.yours" : "desk.grade.best"), best, moved),
      ),
    ),
    h(
      "ul",
      {},
      parts.map((part) => h("li", {}, partSentence(part, boards))),
    ),
    h("p.in-all", {}, tWithElements(isBest ? "desk.why.total_of_yours" : "desk.why.total", { points: total })),
    h(
      "small",
      {},
      t("desk.why.chances"),
      " ",
      t("desk.why.spread", { players, mean: signedDecimal(mine.ev), spread: decimal(mine.sd, 1) }),
    ),
  );
}

/**
 * @param {string} label
 * @param {RankedSet} set
 * @param {string[]} moved
 */
function setLine(label, set, moved) {
  const rows = ROWS.map((row, index) =>
    h(
      "td",
      {},
      faces(sorted(set[row]), (card) => ({ class: moved.includes(card) && "lit" })),
      h("small", {}, percent(set.row_wins[index])),
    ),
  );
  return h("tr", {}, h("th", { scope: "row" }, label), rows);
}

/**
 * @param {Part} part
 * @param {number} boards
 */
function partSentence(part, boards) {
  const points = h("b", { class: tone(part.points) }, decimal(Math.abs(part.points), 2));
  if (part.row === null) {
    const effect = part.points > 0 ? "gains" : "costs";
    return tWithElements(`desk.why.${boards > 1 ? "home_run" : "scoop"}.${effect}`, { points });
  }
  const [row, added, removed] = [ROW_WORDS[part.row], faces(part.added), faces(part.removed)];
  if (part.points === 0) return tWithElements("desk.why.row.same", { row, added, removed });
  return tWithElements(part.points > 0 ? "desk.why.row.gains" : "desk.why.row.costs", { row, added, removed, points });
}

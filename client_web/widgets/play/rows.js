// A player's own three rows, each with its name, its stake and what it makes.

/** @import { RowRule } from "../../games/families.js" */
/** @import { Child, Props } from "../../lib/dom.js" */
/** @import { Appraisal, Rows } from "../../net/wire.js" */
import { ROWS } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { times } from "../../lib/lists.js";
import { ROW_TITLES } from "../../text/cards.js";
import { signed } from "../../text/formats.js";
import { handName } from "../../text/hands.js";
import { face } from "../ui/cards.js";

/**
 * @param {{row: number, rule: RowRule, appraisal: Appraisal | null, props?: Props}} heading
 * @param {Child[]} content
 */
export function rowView({ row, rule, appraisal, props }, ...content) {
  const title = ROW_TITLES[row];
  const royalty = appraisal?.foul ? 0 : appraisal?.royalties[row];
  const heading = h(
    "p",
    {},
    h("b", {}, title),
    " ",
    h("span.stake", {}, royalty ? signed(royalty) : rule.stake),
    h("small", {}, handName(appraisal?.hands[row] ?? {}) || rule.use),
  );
  return h(
    "div.row",
    { role: "group", "aria-label": t("play.row", { row: title }), "data-row": row, ...props },
    heading,
    content,
  );
}

/**
 * Rows that can no longer change.
 * @param {Rows} rows
 * @param {RowRule[]} rules
 * @param {Appraisal | null} appraisal
 * @param {Child[]} below
 */
export function lockedRows(rows, rules, appraisal, ...below) {
  const views = rules.map((rule, row) => {
    const cards = rows[ROWS[row]];
    const empty = times(rule.size - cards.length, () => h("span.slot"));
    return rowView(
      { row, rule, appraisal },
      h(
        "span.cards",
        {},
        cards.map((card) => face(card)),
        empty,
      ),
    );
  });
  return h("div.setter.locked", { key: "locked", class: rules[0].size > 1 && "long" }, h("div.rows", {}, views), below);
}

// What a period's nights come to for each player.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { NightsReport, SeasonLine } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { grouped } from "../../../text/formats.js";
import { longList } from "../../../widgets/club/long-list.js";
import { playerLabel } from "../../../widgets/club/standings.js";
import { points, tone } from "../../../widgets/ui/controls.js";
import { playerRoute } from "./routes.js";

const HEADINGS = [t("ledger.nights.won"), t("ledger.nights.attended"), t("ledger.nights.streak"), t("ledger.net")];

/**
 * @param {Ledger} ledger
 * @param {NightsReport} report
 */
export function seasonTable({ club, query }, { lines }) {
  /** @param {SeasonLine} line */
  const row = (line) => {
    const { player } = line;
    return h(
      "tr",
      { key: player },
      h("th", { scope: "row" }, h("a", { href: playerRoute(club, query, player) }, playerLabel(club, player, false))),
      h("td", {}, grouped(line.won)),
      h("td", {}, grouped(line.nights)),
      h("td", {}, streakMark(line)),
      h("td", {}, points(line.net)),
    );
  };
  const table = longList(club, "season", lines, (shown) => playersTable("season-table", HEADINGS, shown.map(row)), {
    pointsOf: ({ net }) => net,
  });
  return [table, h("small", {}, t("ledger.nights.table_note"))];
}

/**
 * A table with a player at the start of each row.
 * @param {string} name Its class.
 * @param {string[]} headings Of the other columns.
 * @param {Child} rows
 */
export function playersTable(name, headings, rows) {
  const head = [t("ledger.filter.player"), ...headings].map((text) => h("th", { scope: "col" }, text));
  return h("table.players-table", { class: name }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/** @param {SeasonLine} line */
export function streakMark({ streak }) {
  if (streak === 0) return "–";
  return h("span", { class: tone(streak) }, streakText(streak));
}

/**
 * Chinese does not call one night a streak, and has no plural forms to tell it apart by.
 * @param {number} streak
 */
function streakText(streak) {
  const count = Math.abs(streak);
  if (count === 1) return streak > 0 ? t("ledger.nights.last_up") : t("ledger.nights.last_down");
  return streak > 0 ? t("ledger.nights.streak_up", { count }) : t("ledger.nights.streak_down", { count });
}

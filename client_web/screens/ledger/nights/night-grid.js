// Players by nights, as a club's spreadsheet would have it.

/** @import { Night, NightsReport, SeasonLine } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { signed } from "../../../text/formats.js";
import { longList } from "../../../widgets/club/long-list.js";
import { playerLabel } from "../../../widgets/club/standings.js";
import { tone } from "../../../widgets/ui/controls.js";
import { icon } from "../../../widgets/ui/icons.js";
import { nightText } from "../dates.js";
import { nightRoute, playerRoute } from "./routes.js";

/**
 * @param {Ledger} ledger
 * @param {NightsReport} report
 * @param {number} offset Each page starts at its newest night, wherever the last was scrolled to.
 */
export function nightGrid({ club, query }, { lines, nights }, offset) {
  const headings = nights.map(({ night, present }) => {
    const date = [nightText(night, { day: "numeric", month: "short" }), h("small", {}, night.slice(0, 4))];
    const link = h("a", { href: nightRoute(club, query, night) }, date);
    return h("th", { scope: "col", class: present.length === 0 && "corrected" }, link);
  });
  /** @param {SeasonLine} line */
  const row = ({ player }) =>
    h(
      "tr",
      { key: player },
      h("th", { scope: "row" }, h("a", { href: playerRoute(club, query, player) }, playerLabel(club, player, false))),
      nights.map((night) => cell(night, player)),
    );
  /** @param {SeasonLine[]} shown */
  const grid = (shown) => {
    const table = h("table", {}, h("thead", {}, h("tr", {}, h("td"), headings)), h("tbody", {}, shown.map(row)));
    return h("div.night-grid", { key: offset }, table);
  };
  return [longList(club, "grid", lines, grid), legend(nights)];
}

/**
 * @param {Night} night
 * @param {string} player
 */
function cell({ nets, present, winners }, player) {
  if (!Object.hasOwn(nets, player)) return h("td.absent");
  const net = nets[player];
  if (!present.includes(player)) {
    return h("td.corrected", {}, signed(net), h("span.unseen", {}, t("ledger.nights.corrections_only")));
  }
  const hasWon = winners.includes(player);
  return h(
    "td",
    { class: [tone(net), hasWon && "winner"] },
    signed(net),
    hasWon && [icon("star"), h("span.unseen", {}, t("ledger.nights.winner"))],
  );
}

/** @param {Night[]} nights */
function legend(nights) {
  const hasCorrections = nights.some(({ nets, present }) => Object.keys(nets).length > present.length);
  return h(
    "p.night-legend",
    {},
    h("span", {}, h("i.winner", {}, icon("star")), t("ledger.nights.winner")),
    h("span", {}, h("i.absent"), t("ledger.nights.absent")),
    hasCorrections && h("span", {}, h("i.corrected"), t("ledger.nights.corrections_only")),
  );
}

// Who is up, by how much and from whom. Every number is a link to the hands behind it.

import { ROWS } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
/** @import { Child } from "../../lib/dom.js" */
/** @import { Line, Report } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Query } from "./period.js" */
/** @import { Ledger } from "./ledger.js" */
import { isolated, t, tWithElements } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { ROW_TITLES } from "../../text/cards.js";
import { grouped, signed } from "../../text/formats.js";
import { playerLabel } from "../../widgets/club/standings.js";
import { avatar } from "../../widgets/ui/avatar.js";
import { copy } from "../../widgets/ui/clipboard.js";
import { actions, button, named, points, tone } from "../../widgets/ui/controls.js";
import { quiet, section, stack } from "../../widgets/ui/page.js";
import { chartByNight, chartByTime } from "./chart.js";
import { openClosing } from "./corrections.js";
import { tabScreen } from "./frame.js";
import { periodFields, periodPart, periodTitle } from "./period.js";

/** @typedef {(filter: Query) => string} HandsRoute The address of the period's hands that pass a filter. */

/** @param {Ledger} ledger */
export function open(ledger) {
  const totals = ledger.live("report");
  const nights = ledger.live("nights");
  return tabScreen(ledger, () => {
    const { club, periods } = ledger;
    const fields = periodFields(ledger);
    const report = fields && totals.get(fields)?.report;
    const played = fields && nights.get({ ...fields, limit: 0 });
    if (!report || !played || !periods) return quiet(totals.problem || t("ledger.standings.loading"));
    const title = periodTitle(ledger);
    if (!report.lines.length) return section(title, quiet(t("ledger.standings.empty")));
    const period = periodPart(ledger.query);
    const buttons = actions(
      button(t("ledger.summary.copy"), () => copy(summaryText(club, report, title))),
      club.runsClub && !period.span && !period.bots && button(t("ledger.closing.open"), () => openClosing(ledger)),
    );
    const chart =
      played.chart.length > 1 ? chartByNight(club, played.chart) : chartByTime(club, report.chart, periods.zone);
    return h(
      "div.stack.columns",
      {},
      stack(section(title, standingLines(club, report, period))),
      stack(
        section(t("ledger.chart.title"), chart),
        section(
          t("ledger.matrix.title"),
          matrix(club, report, (filter) => ledgerRoute(club, "hands", { ...period, ...filter })),
        ),
        section(t("ledger.transfers.title"), transfers(club, report), buttons),
      ),
    );
  });
}

/**
 * Everyone's net and its parts, with the notes that explain them.
 * @param {Club} club
 * @param {Report} report
 * @param {Query} period For the links, as in `{ span: "night", from: "2026-03-06" }`.
 */
export function standingLines(club, report, period) {
  /** @type {HandsRoute} */
  const handsRoute = (filter) => ledgerRoute(club, "hands", { ...period, ...filter });
  return [
    h(
      "ol.lines",
      {},
      report.lines.map((line) => standing(club, line, handsRoute)),
    ),
    lateVoidsNote(report),
  ];
}

/**
 * @param {Club} club
 * @param {Line} line
 * @param {HandsRoute} handsRoute
 */
function standing(club, line, handsRoute) {
  const { player } = line;
  /**
   * @param {Query} filter
   * @param {string} label
   * @param {Child} value
   */
  const figure = (filter, label, value) =>
    h("a", { href: handsRoute({ player, ...filter }) }, value, h("small", {}, label));
  const label = playerLabel(club, player, t("ledger.hand_count", { count: line.hands }));
  return h(
    "li",
    { key: player },
    h("a", { href: handsRoute({ player }) }, label, points(line.net)),
    h(
      "div.figures",
      {},
      ROWS.map((row, index) => figure({ row }, ROW_TITLES[index], points(line[row]))),
      figure({ sweep: "for" }, t("ledger.home_runs"), h("b", {}, grouped(line.sweeps))),
      figure({ sweep: "against" }, t("ledger.standings.home_runs_against"), h("b", {}, grouped(line.swept))),
    ),
  );
}

/** @param {Report} report */
function lateVoidsNote({ late_voids: count }) {
  if (!count) return null;
  return quiet(t("ledger.standings.late_voids", { count }));
}

/**
 * @param {Club} club
 * @param {Report} report
 * @param {HandsRoute} handsRoute
 */
function matrix(club, report, handsRoute) {
  const people = report.lines.map(({ player }) => ({ player, name: club.nameOf(player) }));
  const won = new Map(report.pairs.map((pair) => [`${pair.a} ${pair.b}`, pair.points]));
  const headings = people.map((each) =>
    h("th", { scope: "col", title: each.name }, avatar(club, each), h("span.unseen", {}, each.name)),
  );
  const rows = people.map((winner) => {
    const cells = people.map((loser) => {
      const value = won.get(`${winner.player} ${loser.player}`);
      if (value === undefined) return h("td");
      const href = handsRoute({ player: winner.player, opponent: loser.player });
      const label = t("ledger.matrix.cell", { player: winner.name, opponent: loser.name, points: signed(value) });
      return h("td", { class: tone(value) }, h("a", { href, "aria-label": label }, signed(value)));
    });
    return h("tr", {}, h("th", { scope: "row" }, h("div", {}, avatar(club, winner), named(winner.name))), cells);
  });
  return [
    h("div.scroller", {}, h("table.matrix", {}, h("tr", {}, h("td"), headings), rows)),
    quiet(t("ledger.matrix.note")),
  ];
}

/**
 * Who evens out with whom.
 * @param {Club} club
 * @param {Report} report
 */
export function transfers(club, report) {
  if (!report.transfers.length) return quiet(t("ledger.transfers.none"));
  return report.transfers.map((transfer) => {
    const payer = named(club.nameOf(transfer.b));
    const receiver = named(club.nameOf(transfer.a));
    const amount = h("b", {}, grouped(transfer.points));
    return h("p.transfer", {}, tWithElements("ledger.transfers.line", { payer, receiver, points: amount }));
  });
}

/**
 * For a group chat.
 * @param {Club} club
 * @param {Report} report
 * @param {string} title
 */
function summaryText(club, report, title) {
  const heading = t("ledger.summary.heading", { club: club.view?.name ?? "", period: title });
  const nets = report.lines.map((line) => `${isolated(club.nameOf(line.player))} ${signed(line.net)}`);
  const payments = report.transfers.map((each) =>
    t("ledger.summary.transfer", { payer: club.nameOf(each.b), receiver: club.nameOf(each.a), points: each.points }),
  );
  const paymentsHeading = payments.length ? t("ledger.summary.transfers") : t("ledger.transfers.none");
  return [heading, ...nets, "", paymentsHeading, ...payments].join("\n");
}

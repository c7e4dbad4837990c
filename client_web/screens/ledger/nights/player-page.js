// One player's period: their place, their nights, and how they do against each friend.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { NightsReport, SeasonLine } from "../../../net/wire.js" */
/** @import { Screen } from "../../screen.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { ledgerRoute } from "../../../lib/routes.js";
import { grouped } from "../../../text/formats.js";
import { listed } from "../../../text/words.js";
import { avatar } from "../../../widgets/ui/avatar.js";
import { item, list, named, points } from "../../../widgets/ui/controls.js";
import { icon } from "../../../widgets/ui/icons.js";
import { quiet, section } from "../../../widgets/ui/page.js";
import { chartByNight } from "../chart.js";
import { innerPage } from "../frame.js";
import { periodDates, periodFields, periodPart, periodTitle } from "../period.js";
import { periodPicker } from "../period-picker.js";
import { playerRecords } from "./feats.js";
import { playerNightList } from "./night-list.js";
import { NightPages } from "./night-pages.js";
import { rivalsSection } from "./rivals.js";
import { nightsRoute } from "./routes.js";
import { streakMark } from "./season-table.js";

/**
 * @param {Ledger} ledger
 * @returns {Screen}
 */
export function open(ledger) {
  const { club } = ledger;
  const pages = new NightPages(ledger);
  const totals = ledger.live("report");
  const person = () => club.findPlayer(club.personOf(ledger.query.player ?? ""));

  /** @param {string} player */
  const figures = (player) => {
    const fields = periodFields(ledger);
    const played = fields && pages.get({ ...fields, player });
    const report = fields && totals.get({ ...fields, player, chart: false })?.report;
    if (!played || !report) return quiet(pages.problem || totals.problem || t("ledger.standings.loading"));
    const line = played.lines.find((each) => each.player === player);
    if (!line) return noNights(ledger);
    const nights = playerNightList(ledger, played.nights, player);
    return [
      h(
        "div.side-by-side",
        {},
        summary(ledger, line, played),
        rivalsSection(ledger, player, played.rivals, report.pairs),
      ),
      played.chart.length > 1 && section(t("ledger.chart.title"), chartByNight(club, played.chart, [player])),
      section(t("ledger.nights.list"), nights, pages.pager()),
    ];
  };

  const view = () => {
    const found = person();
    const content = found ? [heading(ledger, found), figures(found.player)] : unknownPlayer(ledger);
    return innerPage(ledger, t("ledger.player.title"), content);
  };
  return { view, title: () => person()?.name ?? t("common.ledger") };
}

/**
 * @param {Ledger} ledger
 * @param {{player: string, name: string}} person
 */
function heading(ledger, person) {
  const { club } = ledger;
  const merged = club.players.filter(
    ({ player }) => player !== person.player && club.personOf(player) === person.player,
  );
  const note = merged.length > 0 && t("ledger.player.merged", { names: listed(merged.map(({ name }) => name)) });
  return h(
    "div.ledger-head",
    {},
    h("div.player-head", {}, avatar(club, person), h("div", {}, h("h2", {}, named(person.name)), note && quiet(note))),
    periodPicker(ledger),
  );
}

/**
 * @param {Ledger} ledger
 * @param {SeasonLine} line
 * @param {NightsReport} played
 */
function summary(ledger, line, played) {
  const { club, query } = ledger;
  // Players with the same points share a place.
  const rank = played.lines.findIndex(({ net }) => net === line.net) + 1;
  const dates = periodDates(ledger, played);
  const handsRoute = ledgerRoute(club, "hands", { ...periodPart(query), player: line.player });
  return section(
    periodTitle(ledger),
    dates && h("p.quiet.subtitle", {}, dates),
    h(
      "dl.player-figures",
      {},
      figure(t("ledger.net"), points(line.net)),
      figure(t("ledger.player.rank"), partOf(rank, played.lines.length)),
      figure(t("ledger.player.nights_won"), grouped(line.won)),
      figure(t("ledger.player.attendance"), partOf(line.nights, played.played)),
      figure(t("ledger.player.nights_up"), partOf(line.up, line.nights)),
      figure(t("ledger.nights.streak"), streakMark(line)),
    ),
    h(
      "div.list.ruled",
      {},
      playerRecords(ledger, line),
      item(null, t("ledger.player.hands"), handsRoute, icon("next")),
    ),
  );
}

/**
 * @param {string} label
 * @param {Child} value
 */
function figure(label, value) {
  return h("div", {}, h("dt", {}, label), h("dd", {}, value));
}

/**
 * @param {number} part
 * @param {number} whole
 */
function partOf(part, whole) {
  return [grouped(part), h("small", {}, ` / ${grouped(whole)}`)];
}

/** @param {Ledger} ledger */
function noNights(ledger) {
  const isAllTime = Object.keys(periodFields(ledger) ?? {}).every((field) => field === "bots");
  const showAll = () => ledger.go({ span: "all", from: "", to: "", season: "" });
  return section(
    periodTitle(ledger),
    quiet(t("ledger.player.no_nights")),
    !isAllTime && list(item("calendar", t("ledger.player.show_all"), showAll)),
  );
}

/** @param {Ledger} ledger */
function unknownPlayer({ club }) {
  return section(
    t("ledger.player.unknown"),
    quiet(t("ledger.player.unknown_note")),
    list(item("people", t("ledger.player.everyone"), nightsRoute(club, { span: "all" }))),
  );
}

// Who is up, by how much and from whom.

/** @import { Line, NightsReport, PeriodList, Report } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Query } from "./period.js" */
/** @import { Part } from "./points-table.js" */
import { ROWS } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { ROW_TITLES } from "../../text/cards.js";
import { actions, item, list, tag } from "../../widgets/ui/controls.js";
import { quiet, section } from "../../widgets/ui/page.js";
import { addingItems } from "./adding.js";
import { chartByNight, chartByTime } from "./chart.js";
import { correctionTexts } from "./correction-notes.js";
import { closingButton } from "./corrections.js";
import { nightHeading } from "./dates.js";
import { FEATURED, WITH_MATRIX } from "./featured.js";
import { tabScreen } from "./frame.js";
import { matrixSection } from "./matrix.js";
import {
  closedPeriods,
  isBetweenClosings,
  isOpenPeriod,
  isTonight,
  periodDates,
  periodFields,
  periodPart,
  periodTitle,
} from "./period.js";
import { partsInUse, pointsTable } from "./points-table.js";
import { ranking } from "./ranking.js";
import { sharePeriodButton } from "./sharing/share-period.js";
import { closedNote, transfers } from "./transfers.js";

/** @type {Part<Line>[]} */
const ROW_PARTS = ROWS.map((row, index) => ({ label: ROW_TITLES[index], value: (line) => line[row], filter: { row } }));
/** @type {Part<Line>[]} */
const OTHER_PARTS = [
  { label: t("ledger.part.bonus"), value: (line) => line.bonus },
  { label: t("ledger.part.adjusted"), value: (line) => line.adjusted, filter: { where: "correction" } },
  { label: t("ledger.part.entered"), value: (line) => line.entered, filter: { where: "results" } },
];

/** @param {Ledger} ledger */
export function open(ledger) {
  const totals = ledger.live("report");
  const nights = ledger.live("nights");
  return tabScreen(ledger, () => {
    const { periods } = ledger;
    const fields = periodFields(ledger);
    const report = fields && totals.get({ ...fields, ...WITH_MATRIX })?.report;
    const played = fields && nights.get({ ...fields, featured: FEATURED, limit: 0 });
    if (!periods || !report || !played) return quiet(totals.problem || nights.problem || t("ledger.standings.loading"));
    return report.lines.length ? standings(ledger, periods, report, played) : emptyPeriod(ledger, periods, report);
  });
}

/**
 * Everyone's net and its parts, with the notes that explain them.
 * @param {Club} club
 * @param {Report} report
 * @param {NightsReport} played
 * @param {Query} period For the links, as in `{ span: "night", from: "2026-03-06" }`.
 */
export function standingLines(club, report, played, period) {
  const { ranked, unranked } = ranking(report, played);
  const lines = [...ranked, ...unranked];
  /** @param {Line} line */
  const note = (line) =>
    unranked.includes(line) ? tag(t("ledger.nights.corrections_only")) : counts(club, line, period);
  // A late void takes points back from rows in a period that may have no hands.
  const hasRows = lines.some(({ hands }) => hands > 0) || partsInUse(ROW_PARTS, lines).length > 0;
  const parts = [...(hasRows ? ROW_PARTS : []), ...partsInUse(OTHER_PARTS, lines)];
  return [
    pointsTable(club, { lines, parts, period, note }),
    lines.some(({ sweeps }) => sweeps > 0) && h("small", {}, t("ledger.standings.sweeps_note")),
    lines.some(({ bonus }) => bonus !== 0) && h("small", {}, t("ledger.standings.bonus")),
    lines.some(({ entered }) => entered !== 0) &&
      h("small", {}, parts.length > 1 ? t("ledger.standings.entered") : t("ledger.standings.all_entered")),
    correctionNotes(report, period),
  ];
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 * @param {Report} report
 * @param {NightsReport} played
 */
function standings(ledger, periods, report, played) {
  const { club } = ledger;
  const period = periodPart(ledger.query);
  const title = periodTitle(ledger);
  const facts = [
    periodDates(ledger, played),
    played.played > 1 && t("ledger.standings.nights", { count: played.played }),
    played.hands > 0 && t("ledger.hand_count", { count: played.hands }),
  ];
  const isClosable = isOpenPeriod(ledger) || isTonight(ledger);
  const buttons = actions(sharePeriodButton(ledger), isClosable && closingButton(ledger, report));
  const note = closedNote(periods, report, isBetweenClosings(periodFields(ledger) ?? {}, periods));
  const chart =
    played.chart.length > 1
      ? chartByNight(club, played.chart)
      : played.hands > 0 && chartByTime(club, played.chart_by_time, periods.zone);
  return h(
    "div.with-aside",
    {},
    section(
      title,
      h(
        "p.quiet.subtitle",
        {},
        facts.map((fact) => fact && h("span", {}, fact)),
      ),
      standingLines(club, report, played, period),
    ),
    section(t("ledger.transfers.title"), transfers(club, report), note, buttons),
    chart && section(t("ledger.chart.title"), chart),
    matrixSection(club, report, period),
  );
}

/**
 * Whoever opens the ledger the morning after, or after a closing, is looking for what has just been played.
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 * @param {Report} report
 */
function emptyPeriod(ledger, periods, report) {
  const { club, query } = ledger;
  const night = periods.latest_night;
  const closed = closedPeriods(periods).at(-1);
  const links = list(
    night &&
      item(
        "calendar",
        [t("ledger.standings.latest_night"), h("small", {}, nightHeading(night))],
        ledgerRoute(club, "night", { from: night }),
      ),
    closed &&
      closed.span !== query.span &&
      item(
        "standings",
        [t("ledger.standings.last_closed"), h("small", { dir: "auto" }, closed.name)],
        ledgerRoute(club, "standings", { span: closed.span }),
      ),
    !night && !query.bots && addingItems(club),
  );
  return section(periodTitle(ledger), quiet(t("ledger.standings.empty")), correctionNotes(report, query), links);
}

/**
 * @param {Club} club
 * @param {Line} line
 * @param {Query} period
 */
function counts(club, { player, hands, sweeps, swept }, period) {
  /**
   * @param {"for" | "against"} sweep
   * @param {string} text
   */
  const link = (sweep, text) => h("a", { href: ledgerRoute(club, "hands", { ...period, player, sweep }) }, text);
  return [
    hands > 0 && h("span", {}, t("ledger.hand_count", { count: hands })),
    sweeps > 0 && link("for", t("ledger.standings.sweeps", { count: sweeps })),
    swept > 0 && link("against", t("ledger.standings.swept", { count: swept })),
  ];
}

/**
 * @param {Report} report
 * @param {Query} period
 */
function correctionNotes(report, { span }) {
  return correctionTexts(report, span === "night").map((note) => h("p.warning", {}, note));
}

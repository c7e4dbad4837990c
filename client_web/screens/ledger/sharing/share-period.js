// Sharing a night, a season or any other period.

/** @import { Requests } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
/** @import { PeriodSummary } from "./period-summary.js" */
import { t } from "../../../lib/language.js";
import { dotted } from "../../../text/words.js";
import { button } from "../../../widgets/ui/controls.js";
import { icon } from "../../../widgets/ui/icons.js";
import { FEATURED, LINES_ONLY } from "../featured.js";
import { isBetweenClosings, periodFields, periodTitle } from "../period.js";
import { headingBlock, highlightsBlock, notesBlock, transfersBlock, winnersBlock } from "./blocks.js";
import { chartBlock } from "./chart-block.js";
import { periodSummary } from "./period-summary.js";
import { pictureOf } from "./picture.js";
import { openShareSheet } from "./share-sheet.js";
import { standingsBlock } from "./standings-block.js";
import { headingLines, netLine, paragraphs } from "./summary.js";

// More could not be read in a chat, and iOS draws nothing on a canvas of over 4096 × 4096 pixels in area.
const MOST_PICTURED = 40;

/**
 * For the period in the page's address.
 * @param {Ledger} ledger
 */
export function sharePeriodButton(ledger) {
  const fields = periodFields(ledger);
  // "Tonight" would be wrong by tomorrow, and the dates are always shown.
  const name = ["night", "dates"].includes(ledger.query.span ?? "") ? "" : periodTitle(ledger);
  return fields && shareButton(() => openPeriod(ledger, fields, name));
}

/**
 * @param {Ledger} ledger
 * @param {string} night
 */
export function shareNightButton(ledger, night) {
  const fields = { first_night: night, last_night: night, bots: Boolean(ledger.query.bots) };
  return shareButton(() => openPeriod(ledger, fields, ""));
}

/** @param {() => void} open */
function shareButton(open) {
  return button([icon("share"), t("picture.open")], open);
}

/**
 * @param {Ledger} ledger
 * @param {Requests["report"]} fields
 * @param {string} name
 */
function openPeriod(ledger, fields, name) {
  const reportQuery = ledger.live("report");
  const nightsQuery = ledger.live("nights");
  const isOneNight = Boolean(fields.first_night) && fields.first_night === fields.last_night;
  const period = { name, bots: Boolean(fields.bots), isOneNight };
  const read = () => {
    const report = reportQuery.get({ ...fields, ...LINES_ONLY })?.report;
    const nights = nightsQuery.get({ ...fields, featured: FEATURED, limit: 1 });
    const { periods } = ledger;
    if (!report || !nights || !periods) return reportQuery.problem || nightsQuery.problem || null;
    const betweenClosings = isBetweenClosings(fields, periods);
    return periodSummary(ledger.club, { ...period, betweenClosings, periods, report, nights }) ?? t("picture.nothing");
  };
  openShareSheet(ledger.club, { read, picture: periodPicture, text: periodText });
}

/** @param {PeriodSummary} summary */
function periodPicture(summary) {
  const { standings, winners, chart } = summary;
  const leftOut = standings.length - MOST_PICTURED;
  const hasTransfers = summary.picturesTransfers && leftOut <= 0;
  const notes = [
    ...(leftOut > 0 ? [t("picture.note.left_out", { count: leftOut })] : []),
    ...(hasTransfers ? summary.transferNotes : []),
    ...summary.notes,
  ];
  return pictureOf([
    headingBlock(summary.heading, { aces: true }),
    winners && winnersBlock(winners),
    standingsBlock(pictured(standings), summary.nightsPlayed),
    chart && chartBlock(chart),
    highlightsBlock(summary.highlights),
    hasTransfers && transfersBlock(summary.transfers),
    notesBlock(notes),
  ]);
}

/**
 * The top of the table. If the sharer is further down, they take its last line, under their own place.
 * @param {PeriodSummary["standings"]} standings
 */
function pictured(standings) {
  const mine = standings.slice(MOST_PICTURED).filter(({ isMe }) => isMe);
  return [...standings.slice(0, MOST_PICTURED - mine.length), ...mine];
}

/** @param {PeriodSummary} summary */
function periodText({ heading, standings, transfers, transferNotes, notes }) {
  const payments = transfers.map(({ payer, receiver, points }) =>
    t("picture.text.transfer", { payer, receiver, points }),
  );
  const paymentsHeading = payments.length ? t("picture.text.transfers") : t("ledger.transfers.none");
  return paragraphs(
    headingLines(heading),
    standings.map((each) => dotted(netLine(each), each.place === null && t("ledger.nights.corrections_only"))),
    [paymentsHeading, ...payments, ...transferNotes],
    notes,
  );
}

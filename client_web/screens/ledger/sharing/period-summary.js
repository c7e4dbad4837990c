// What is shared of a night or a longer period. Its picture and its text are both made from this.

/** @import { Feat, Night, NightsReport, Report } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Highlight } from "./blocks.js" */
/** @import { Chart } from "./chart-block.js" */
import { t } from "../../../lib/language.js";
import { grouped, signed } from "../../../text/formats.js";
import { dotted, listed } from "../../../text/words.js";
import { clubTime, nightHeading, nightRangeText, nightText } from "../dates.js";
import { personShown } from "./summary.js";

/**
 * @typedef {object} PeriodFacts
 * @property {string} name Empty for a period that is known only by its dates.
 * @property {boolean} bots
 * @property {boolean} betweenClosings
 * @property {string} zone
 * @property {Report} report
 * @property {NightsReport} nights
 */

/** @typedef {NonNullable<ReturnType<typeof periodSummary>>} PeriodSummary */

const MOST_TRACES = 8;
const DATES_ON_CHART = 4;

/**
 * Null if nothing happened in the period.
 * @param {Club} club
 * @param {PeriodFacts} facts
 */
export function periodSummary(club, facts) {
  const { report, nights } = facts;
  const { first_night: first, last_night: last } = nights;
  if (!first || !last || !report.lines.length) return null;
  const night = first === last ? nights.nights[0] : null;
  const dates = night ? nightHeading(first) : nightRangeText(first, last);
  const details = dotted(
    facts.name && dates,
    facts.bots && t("picture.against_bots"),
    night ? playerCount(night) : t("picture.night_count", { count: nights.played }),
    nights.hands > 0 && t("picture.hand_count", { count: nights.hands }),
  );
  return {
    fileStem: night ? first : `${first}-${last}`,
    heading: { club: club.view?.name ?? "", title: facts.name || dates, details },
    winners: winners(club, report, night),
    standings: standings(club, facts),
    nightsPlayed: night ? null : nights.played,
    chart: night ? chartOfNight(club, facts, night) : chartOfNights(club, facts),
    highlights: night ? highlightsOfNight(club, nights, night) : records(club, nights),
    transfers: report.transfers.map(({ a, b, points }) => ({
      payer: club.nameOf(b),
      receiver: club.nameOf(a),
      points,
    })),
    isEvenedOut: night !== null || facts.betweenClosings,
    notes: notes(report),
  };
}

/** @param {Night} night */
function playerCount({ present }) {
  return present.length ? t("picture.player_count", { count: present.length }) : t("picture.only_corrections");
}

/**
 * @param {Club} club
 * @param {Report} report
 * @param {Night | null} night
 */
function winners(club, { lines }, night) {
  const leaders = lines.filter(({ player, net }) =>
    night ? night.winners.includes(player) : net > 0 && net === lines[0].net,
  );
  if (!leaders.length) return null;
  return {
    label: night ? t("picture.top_of_night") : t("picture.top_of_table"),
    people: leaders.map(({ player }) => personShown(club, player)),
    net: leaders[0].net,
  };
}

/**
 * Players with the same net share a place.
 * @param {Club} club
 * @param {PeriodFacts} facts
 */
function standings(club, { report: { lines }, nights }) {
  const attendance = new Map(nights.lines.map((line) => [line.player, line]));
  return lines.map(({ player, net }) => ({
    ...personShown(club, player),
    place: lines.findIndex((line) => line.net === net) + 1,
    net,
    nights: attendance.get(player)?.nights ?? 0,
    won: attendance.get(player)?.won ?? 0,
  }));
}

/**
 * @param {Club} club
 * @param {PeriodFacts} facts
 * @param {Night} night
 * @returns {Chart | null}
 */
function chartOfNight(club, { report, zone }, night) {
  const { chart } = report;
  if (night.hands < 2) return null;
  // Results without cards may have been entered on another day, so their times say nothing of the night.
  const timed = night.entered ? [] : [0, chart.length - 1];
  const labels = chart.map(({ at }, index) => (at && timed.includes(index) ? clubTime(at, zone) : ""));
  return { traces: traces(club, report, chart), labels };
}

/**
 * It starts from zero, before the first night.
 * @param {Club} club
 * @param {PeriodFacts} facts
 * @returns {Chart}
 */
function chartOfNights(club, { report, nights: { chart } }) {
  const step = Math.ceil((chart.length - 1) / (DATES_ON_CHART - 1));
  const last = chart.length - 1;
  /** @param {number} index */
  const isDated = (index) => index === last || (index % step === 0 && last - index > step * 0.7);
  const labels = chart.map(({ night }, index) => (isDated(index) ? nightText(night) : ""));
  return { traces: traces(club, report, [{ nets: {} }, ...chart]), labels: ["", ...labels] };
}

/**
 * Of many players, only the best and the worst are charted.
 * @param {Club} club
 * @param {Report} report
 * @param {{nets: Record<string, number>}[]} points
 */
function traces(club, { lines }, points) {
  const charted = lines.filter((_, index) => index < MOST_TRACES / 2 || index >= lines.length - MOST_TRACES / 2);
  return charted.map(({ player }) => ({
    ...personShown(club, player),
    totals: points.map(({ nets }) => nets[player] ?? 0),
  }));
}

/**
 * @param {Club} club
 * @param {NightsReport} nights
 * @param {Night} night
 * @returns {Highlight[]}
 */
function highlightsOfNight(club, { biggest_hand: hand, records: { most_sweeps: most } }, { sweeps }) {
  const sweepers = Object.keys(sweeps).filter((player) => sweeps[player] === most?.value);
  return [
    hand && { label: t("picture.biggest_hand"), name: club.nameOf(hand.player), value: signed(hand.value), when: "" },
    most && {
      label: t("picture.most_home_runs"),
      name: listed(sweepers.map((player) => club.nameOf(player))),
      value: grouped(most.value),
      when: "",
    },
  ].flatMap((highlight) => highlight ?? []);
}

/**
 * @param {Club} club
 * @param {NightsReport} nights
 * @returns {Highlight[]}
 */
function records(club, { records: { best_night, longest_streak }, biggest_hand }) {
  /**
   * @param {string} label
   * @param {Feat | null} feat
   * @param {(value: number) => string} format
   */
  const dated = (label, feat, format) =>
    feat ? [{ label, name: club.nameOf(feat.player), value: format(feat.value), when: nightText(feat.night) }] : [];
  const streak = longest_streak && longest_streak.value > 1 ? longest_streak : null;
  return [
    ...dated(t("picture.best_night"), best_night, signed),
    ...dated(t("picture.longest_streak"), streak, grouped),
    ...dated(t("picture.biggest_hand"), biggest_hand, signed),
  ];
}

/** @param {Report} report */
function notes({ late_voids, voided_later, backdated }) {
  return [
    late_voids > 0 && t("picture.note.late_voids", { count: late_voids }),
    voided_later > 0 && t("picture.note.voided_later", { count: voided_later }),
    backdated > 0 && t("picture.note.backdated", { count: backdated }),
  ].flatMap((note) => note || []);
}

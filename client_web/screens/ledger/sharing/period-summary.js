// What is shared of a night or a longer period. Its picture and its text are both made from this.

/** @import { Feat, Line, Night, NightsReport, PeriodList, Report } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Highlight } from "./blocks.js" */
/** @import { Chart } from "./chart-block.js" */
import { isolated, t } from "../../../lib/language.js";
import { grouped, signed } from "../../../text/formats.js";
import { dotted, listed } from "../../../text/words.js";
import { bestAndWorst, stepsByNight, stepsByTime, ticksOf } from "../chart-layout.js";
import { correctionTexts } from "../correction-notes.js";
import { nightHeading, nightRangeText, nightText } from "../dates.js";
import { ranking } from "../ranking.js";
import { transferTexts } from "../transfers.js";
import { personShown } from "./summary.js";

/**
 * @typedef {object} PeriodFacts
 * @property {string} name Empty for a period that is known only by its dates.
 * @property {boolean} bots
 * @property {boolean} isOneNight Whether a night was asked for, and not a period that has only one.
 * @property {boolean} betweenClosings
 * @property {PeriodList} periods
 * @property {Report} report
 * @property {NightsReport} nights
 */

/** @typedef {NonNullable<ReturnType<typeof periodSummary>>} PeriodSummary */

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
  // One night is known by its date, even if it is all of a period that has a name.
  const [title, subtitle] = night || !facts.name ? [dates, facts.name] : [facts.name, dates];
  const details = dotted(
    isolated(subtitle),
    facts.bots && t("ledger.night.against_bots"),
    night ? playerCount(night) : t("ledger.standings.nights", { count: nights.played }),
    nights.hands > 0 && t("ledger.hand_count", { count: nights.hands }),
  );
  return {
    fileStem: night ? first : `${first}-${last}`,
    heading: { club: club.view?.name ?? "", title, details },
    winners: winners(club, ranking(report, nights).ranked, night),
    standings: standings(club, facts),
    nightsPlayed: night ? null : nights.played,
    chart: chart(club, facts, night),
    highlights: night ? highlightsOfNight(club, nights, night) : records(club, nights),
    transfers: report.transfers.map(({ a, b, points }) => ({
      payer: club.nameOf(b),
      receiver: club.nameOf(a),
      points,
    })),
    transferNotes: transferTexts(facts.periods, report, facts.betweenClosings),
    // A season's picture is a league table, and leaves the transfers to its text.
    picturesTransfers: night !== null || facts.betweenClosings,
    notes: correctionTexts(report, facts.isOneNight),
  };
}

/** @param {Night} night */
function playerCount({ present }) {
  return present.length
    ? t("ledger.nights.player_count", { count: present.length })
    : t("ledger.nights.corrections_only");
}

/**
 * @param {Club} club
 * @param {Line[]} lines Of those who played.
 * @param {Night | null} night
 */
function winners(club, lines, night) {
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
 * Players with the same net share a place. Those with only corrections come last, and have none.
 * @param {Club} club
 * @param {PeriodFacts} facts
 */
function standings(club, { report, nights }) {
  const { ranked, unranked } = ranking(report, nights);
  const attendance = new Map(nights.lines.map((line) => [line.player, line]));
  return [...ranked, ...unranked].map(({ player, net }, index) => ({
    ...personShown(club, player),
    isMe: player === club.personOf(club.me),
    place: index < ranked.length ? ranked.findIndex((line) => line.net === net) + 1 : null,
    net,
    nights: attendance.get(player)?.nights ?? 0,
    won: attendance.get(player)?.won ?? 0,
  }));
}

/**
 * @param {Club} club
 * @param {PeriodFacts} facts
 * @param {Night | null} night
 * @returns {Chart | null}
 */
function chart(club, { report, nights, periods }, night) {
  if (night && night.hands < 2) return null;
  const steps = night ? stepsByTime(nights.chart_by_time, periods.zone) : stepsByNight(nights.chart);
  if (steps.length < 2) return null;
  const ticks = ticksOf(steps);
  return {
    traces: bestAndWorst(report.lines).map(({ player }) => ({
      ...personShown(club, player),
      totals: steps.map(({ nets }) => nets[player] ?? 0),
    })),
    labels: steps.map(({ label }, index) => (ticks.includes(index) ? label : "")),
  };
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
    hand && {
      label: t("ledger.feats.biggest_hand"),
      name: club.nameOf(hand.player),
      value: signed(hand.value),
      when: "",
    },
    most && {
      label: t("ledger.night.most_sweeps"),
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
    ...dated(t("ledger.feats.best_night"), best_night, signed),
    ...dated(t("picture.longest_streak"), streak, grouped),
    ...dated(t("ledger.feats.biggest_hand"), biggest_hand, signed),
  ];
}

// Things that stand out: the club's records, and a player's own.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Feat, NightsReport, SeasonLine } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { isolated, t } from "../../../lib/language.js";
import { recordRoute } from "../../../lib/routes.js";
import { grouped } from "../../../text/formats.js";
import { dotted } from "../../../text/words.js";
import { avatar } from "../../../widgets/ui/avatar.js";
import { item, points } from "../../../widgets/ui/controls.js";
import { nightText } from "../dates.js";
import { nightRoute } from "./routes.js";

/**
 * @typedef {object} Kind
 * @property {string} title
 * @property {(value: number) => Child} figure
 * @property {boolean} [isRun] Of nights in a row. It is dated by the last, and one night is not yet a run.
 */

/** @satisfies {Record<string, Kind>} */
const KINDS = {
  bestNight: { title: t("ledger.feats.best_night"), figure: points },
  worstNight: { title: t("ledger.feats.worst_night"), figure: points },
  biggestHand: { title: t("ledger.feats.biggest_hand"), figure: points },
  mostSweeps: { title: t("ledger.feats.most_sweeps"), figure: plainFigure },
  longestStreak: { title: t("ledger.feats.longest_streak"), figure: nightCount, isRun: true },
  longestAttendance: { title: t("ledger.feats.longest_attendance"), figure: nightCount, isRun: true },
};

/**
 * @param {Ledger} ledger
 * @param {NightsReport} report
 */
export function clubRecords(ledger, { records, biggest_hand: biggestHand }) {
  return datedItems(ledger, [
    [KINDS.bestNight, records.best_night],
    [KINDS.worstNight, records.worst_night],
    [KINDS.biggestHand, biggestHand],
    [KINDS.mostSweeps, records.most_sweeps],
    [KINDS.longestStreak, records.longest_streak],
    [KINDS.longestAttendance, records.longest_attendance],
  ]);
}

/**
 * @param {Ledger} ledger
 * @param {SeasonLine} line
 */
export function playerRecords({ club, query }, line) {
  return achieved([
    [KINDS.bestNight, line.best_night],
    [KINDS.worstNight, line.worst_night],
    [KINDS.longestStreak, line.longest_streak],
  ]).map(({ kind, feat }) => {
    const label = [kind.title, h("small", {}, dateOf(kind, feat))];
    return item(null, label, nightRoute(club, query, feat.night), kind.figure(feat.value));
  });
}

/**
 * @param {Club} club
 * @param {{player: string, title: string, note: string, route: string, figure: Child}} feat
 */
export function featItem(club, { player, title, note, route, figure }) {
  return item(avatar(club, { player, name: club.nameOf(player) }), [title, h("small", {}, note)], route, figure);
}

/** @param {number} value */
export function plainFigure(value) {
  return h("b.points", {}, grouped(value));
}

/**
 * @param {Ledger} ledger
 * @param {[Kind, Feat | null][]} feats
 */
function datedItems({ club, query }, feats) {
  return achieved(feats).map(({ kind, feat }) =>
    featItem(club, {
      player: feat.player,
      title: kind.title,
      note: dotted(isolated(club.nameOf(feat.player)), dateOf(kind, feat)),
      route: feat.seq ? recordRoute(club, feat.seq) : nightRoute(club, query, feat.night),
      figure: kind.figure(feat.value),
    }),
  );
}

/** @param {[Kind, Feat | null][]} feats */
function achieved(feats) {
  return feats.flatMap(([kind, feat]) => (feat && !(kind.isRun && feat.value < 2) ? [{ kind, feat }] : []));
}

/**
 * @param {Kind} kind
 * @param {Feat} feat
 */
function dateOf({ isRun }, { night }) {
  return isRun ? t("ledger.feats.until", { night: nightText(night) }) : nightText(night);
}

/** @param {number} count */
function nightCount(count) {
  return h("b.points", {}, t("ledger.standings.nights", { count }));
}

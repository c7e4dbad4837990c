// What a night will be remembered for.

/** @import { Feat, Night, SkillReport } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Ledger } from "../ledger.js" */
/** @import { Query } from "../period.js" */
import { h } from "../../../lib/dom.js";
import { isolated, t } from "../../../lib/language.js";
import { ledgerRoute, recordRoute } from "../../../lib/routes.js";
import { decimal } from "../../../text/formats.js";
import { dotted, listed } from "../../../text/words.js";
import { points } from "../../../widgets/ui/controls.js";
import { quiet, section } from "../../../widgets/ui/page.js";
import { rounded } from "../skill.js";
import { featItem, plainFigure } from "./feats.js";

/**
 * @param {Ledger} ledger
 * @param {{night: Night, biggestHand: Feat | null, skill: SkillReport | null, period: Query}} facts
 */
export function highlights({ club }, { night, biggestHand, skill, period }) {
  // Until every hand is rated, the best so far may not be the best.
  const isRating = Boolean(skill?.pending);
  const items = [
    biggestHand && biggestHandItem(club, biggestHand),
    homeRunsItem(club, night, period),
    ...(skill && !isRating ? skillItems(club, skill, period) : []),
  ].filter(Boolean);
  if (items.length === 0 && !isRating) return null;
  return section(
    t("ledger.night.highlights"),
    h("div.list.ruled", {}, items),
    isRating && quiet(t("ledger.skill.loading")),
  );
}

/**
 * @param {Club} club
 * @param {Feat} feat
 */
function biggestHandItem(club, { player, value, seq }) {
  return featItem(club, {
    player,
    title: t("ledger.feats.biggest_hand"),
    note: club.nameOf(player),
    route: recordRoute(club, seq ?? 0),
    figure: points(value),
  });
}

/**
 * @param {Club} club
 * @param {Night} night
 * @param {Query} period
 */
function homeRunsItem(club, { sweeps }, period) {
  const players = Object.keys(sweeps);
  if (players.length === 0) return null;
  const most = Math.max(...Object.values(sweeps));
  const leaders = players.filter((player) => sweeps[player] === most);
  return featItem(club, {
    player: leaders[0],
    title: t("ledger.night.most_sweeps"),
    note: listed(leaders.map((player) => club.nameOf(player))),
    route: ledgerRoute(club, "hands", { ...period, sweep: "for", player: leaders.length === 1 ? leaders[0] : "" }),
    figure: plainFigure(most),
  });
}

/**
 * @param {Club} club
 * @param {SkillReport} skill Its players are in the order of their sets.
 * @param {Query} period
 */
function skillItems(club, skill, period) {
  const rated = skill.players.filter(({ hands }) => hands > 0);
  if (rated.length === 0) return [];
  const [best] = rated;
  const [luckiest] = rounded(rated).toSorted((a, b) => b.luck - a.luck);
  const route = ledgerRoute(club, "skill", period);
  const givenUp = t("ledger.night.given_up", { points: decimal(Math.abs(best.sets) / best.hands, 2) });
  return [
    featItem(club, {
      player: best.player,
      title: t("ledger.night.best_sets"),
      note: dotted(isolated(club.nameOf(best.player)), givenUp),
      route,
      figure: null,
    }),
    luckiest.luck > 0 &&
      featItem(club, {
        player: luckiest.player,
        title: t("ledger.night.luckiest"),
        note: club.nameOf(luckiest.player),
        route,
        figure: points(luckiest.luck),
      }),
  ];
}

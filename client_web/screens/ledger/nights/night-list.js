// Nights as a list that leads to each one's page.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Night, PeriodList } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { dotted, listed } from "../../../text/words.js";
import { item, named, points } from "../../../widgets/ui/controls.js";
import { icon } from "../../../widgets/ui/icons.js";
import { nightHeading } from "../dates.js";
import { nightRoute } from "./routes.js";

/**
 * Each with who won it.
 * @param {Ledger} ledger
 * @param {Night[]} nights
 */
export function nightList(ledger, nights) {
  return listOf(ledger, nights, ({ winners, nets }) => {
    if (winners.length === 0) return null;
    const names = listed(winners.map((player) => ledger.club.nameOf(player)));
    return [winnerMark(), named(names), points(nets[winners[0]])];
  });
}

/**
 * Each with one player's points.
 * @param {Ledger} ledger
 * @param {Night[]} nights
 * @param {string} player
 */
export function playerNightList(ledger, nights, player) {
  return listOf(ledger, nights, ({ winners, nets, present }) => [
    winners.includes(player) && winnerMark(),
    present.length > 0 && !present.includes(player) && h("small", {}, t("ledger.nights.corrections_only")),
    points(nets[player]),
  ]);
}

/**
 * Among friends, in any period.
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 */
export function latestNightItem({ club }, { latest_night: night }) {
  if (!night) return null;
  const label = [t("ledger.standings.latest_night"), h("small", {}, nightHeading(night))];
  return item("calendar", label, nightRoute(club, {}, night), icon("next"));
}

/**
 * How many came, and what they played.
 * @param {Night} night
 */
export function nightFacts({ present, hands, entered }) {
  if (present.length === 0) return t("ledger.nights.corrections_only");
  return dotted(
    t("ledger.nights.player_count", { count: present.length }),
    hands > 0 && t("ledger.hand_count", { count: hands }),
    entered && t("ledger.nights.entered"),
  );
}

/**
 * @param {Ledger} ledger
 * @param {Night[]} nights
 * @param {(night: Night) => Child} outcome
 */
function listOf({ club, query }, nights, outcome) {
  const items = nights.map((each) => {
    const label = [nightHeading(each.night), h("small", {}, nightFacts(each))];
    return item(null, label, nightRoute(club, query, each.night), h("span.night-outcome", {}, outcome(each)));
  });
  return h("div.list.ruled.night-list", {}, items);
}

function winnerMark() {
  return h("span.winner-mark", { role: "img", "aria-label": t("ledger.nights.winner") }, icon("star"));
}

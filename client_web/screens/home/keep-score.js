// The way to the scorekeeper, which needs a club for its ledger.

/** @import { NewClub } from "./new-club.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { scorekeeperRoute } from "../../lib/routes.js";
import { item, list, named } from "../../widgets/ui/controls.js";
import { icon } from "../../widgets/ui/icons.js";
import { openSheet } from "../../widgets/ui/sheet.js";

/** @typedef {{id: string, name: string}} NamedClub */

/**
 * @param {NamedClub[]} clubs
 * @param {NewClub} newClub
 */
export function keepScoreItem(clubs, newClub) {
  const onlyClub = clubs.length === 1 && clubs[0];
  const label = [t("club.keep_score"), h("small", {}, onlyClub ? named(onlyClub.name) : t("home.keep_score.note"))];
  const findClub = () => (clubs.length > 0 ? chooseClub(clubs) : newClub.openScorekeeperSheet());
  return item("standings", label, onlyClub ? scorekeeperRoute(onlyClub) : findClub, icon("next"));
}

/** @param {NamedClub[]} clubs */
function chooseClub(clubs) {
  openSheet(t("home.keep_score.which"), () =>
    list(clubs.map((club) => item("people", named(club.name), scorekeeperRoute(club), icon("next")))),
  );
}

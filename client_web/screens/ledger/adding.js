// The ways to bring in results that have no cards.

/** @import { Club } from "../../widgets/club/club.js" */
import { t } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { item } from "../../widgets/ui/controls.js";

/** @param {Club} club */
export function addingItems(club) {
  return [
    item("plus", t("ledger.tools.totals"), ledgerRoute(club, "totals")),
    club.runsClub && item("sort", t("ledger.tools.import"), ledgerRoute(club, "import")),
  ];
}

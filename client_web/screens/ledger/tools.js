// The ledger's menu.

import { h } from "../../lib/dom.js";
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Ledger } from "./ledger.js" */
import { t } from "../../lib/language.js";
import { ledgerRoute, scorekeeperRoute } from "../../lib/routes.js";
import { item, list } from "../../widgets/ui/controls.js";
import { openSheet } from "../../widgets/ui/sheet.js";
import { attempt } from "../../widgets/ui/toast.js";
import { openAdjustment, openClosing, openMerge, openUnmerge } from "./corrections.js";
import { exportLedger, VERIFY_COMMAND } from "./export.js";

/** @param {Ledger} ledger */
export function openTools(ledger) {
  const { club } = ledger;
  openSheet(t("ledger.tools.title"), () =>
    list(
      item("edit", t("ledger.tools.scorekeeper"), scorekeeperRoute(club)),
      item("check", t("ledger.tab.fairness"), ledgerRoute(club, "fairness")),
      exportItem(club, "csv", t("ledger.export.csv"), t("ledger.export.csv_note")),
      exportItem(club, "jsonl", t("ledger.export.jsonl"), t("ledger.export.jsonl_note", { command: VERIFY_COMMAND })),
      club.runsClub && hostItems(ledger),
    ),
  );
}

/**
 * @param {Club} club
 * @param {"csv" | "jsonl"} format
 * @param {string} label
 * @param {string} note
 */
function exportItem(club, format, label, note) {
  return item("download", [label, h("small", {}, note)], () => attempt(exportLedger(club, format)));
}

/** @param {Ledger} ledger */
function hostItems(ledger) {
  const { club } = ledger;
  const merged = club.players.filter((each) => each.merged_into);
  return [
    item("check", t("ledger.tools.close"), () => openClosing(ledger)),
    item("plus", t("ledger.adjust.title"), () => openAdjustment(club)),
    item("people", t("ledger.tools.merge"), () => openMerge(club)),
    merged.map(({ player, name }) =>
      item("undo", t("ledger.tools.unmerge", { name }), () => openUnmerge(club, player)),
    ),
  ];
}

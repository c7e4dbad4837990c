// The ledger's menu.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Action } from "../../widgets/ui/controls.js" */
/** @import { Icon } from "../../widgets/ui/icons.js" */
/** @import { Ledger } from "./ledger.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute, scorekeeperRoute } from "../../lib/routes.js";
import { item, list } from "../../widgets/ui/controls.js";
import { quiet } from "../../widgets/ui/page.js";
import { openSheet } from "../../widgets/ui/sheet.js";
import { attempt } from "../../widgets/ui/toast.js";
import { addingItems } from "./adding.js";
import { openAdjustment, openClosing, openMerge, openUnmerge } from "./corrections.js";
import { exportSigned, exportTable, VERIFY_COMMAND } from "./export.js";
import { openSeasons } from "./nights/seasons-sheet.js";
import { openZone } from "./nights/zone-sheet.js";
import { periodTitle } from "./period.js";

/** @param {Ledger} ledger */
export function openTools(ledger) {
  openSheet(t("ledger.tools.title"), () => {
    if (!ledger.periods) return quiet(t("common.loading"));
    const { runsClub } = ledger.club;
    return h(
      "div.ledger-tools",
      {},
      addingTools(ledger),
      calendarTools(ledger),
      runsClub && correctingTools(ledger),
      exportTools(ledger),
      checkingTools(ledger),
    );
  });
}

/** @param {Ledger} ledger */
function addingTools({ club }) {
  return group(
    t("ledger.tools.adding"),
    item("edit", t("ledger.tools.scorekeeper"), scorekeeperRoute(club)),
    addingItems(club),
  );
}

/** @param {Ledger} ledger */
function calendarTools(ledger) {
  return group(
    t("ledger.tools.calendar"),
    ledger.club.runsClub &&
      notedItem("check", t("ledger.closing.title"), t("ledger.tools.close_note"), () => openClosing(ledger)),
    item("calendar", t("ledger.seasons.title"), () => openSeasons(ledger)),
    item("clock", t("ledger.zone.title"), () => openZone(ledger)),
  );
}

/** @param {Ledger} ledger */
function correctingTools({ club }) {
  const merged = club.players.filter((each) => each.merged_into);
  return group(
    t("ledger.filter.corrections"),
    item("swap", t("ledger.adjust.title"), () => openAdjustment(club)),
    item("people", t("ledger.tools.merge"), () => openMerge(club)),
    merged.map(({ player, name }) =>
      item("undo", t("ledger.tools.unmerge", { name }), () => openUnmerge(club, player)),
    ),
  );
}

/** @param {Ledger} ledger */
function exportTools(ledger) {
  return group(
    t("ledger.tools.exporting", { period: periodTitle(ledger) }),
    notedItem("download", t("ledger.export.csv"), t("ledger.export.csv_note"), () =>
      attempt(exportTable(ledger, "csv")),
    ),
    notedItem("download", t("ledger.export.hands"), t("ledger.export.hands_note"), () =>
      attempt(exportTable(ledger, "hands")),
    ),
  );
}

/** @param {Ledger} ledger */
function checkingTools(ledger) {
  const note = t("ledger.export.jsonl_note", { command: VERIFY_COMMAND });
  return group(
    t("ledger.tools.checking"),
    ledger.page !== "fairness" && item("shield", t("ledger.tab.fairness"), ledgerRoute(ledger.club, "fairness")),
    notedItem("download", t("ledger.export.jsonl"), note, () => attempt(exportSigned(ledger))),
  );
}

/**
 * @param {string} title
 * @param {Child[]} items
 */
function group(title, ...items) {
  return h("section", {}, h("h3", {}, title), list(items));
}

/**
 * @param {Icon} icon
 * @param {string} label
 * @param {string} note
 * @param {Action} action
 */
function notedItem(icon, label, note, action) {
  return item(icon, [label, h("small", {}, note)], action);
}

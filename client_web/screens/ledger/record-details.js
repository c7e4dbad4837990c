// What a record says beside its cards: its points, the records around it, and what can be done with it.

/** @import { OpenedRecord, Summary } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute, recordRoute, scorekeeperRoute } from "../../lib/routes.js";
import { reachOf } from "../../widgets/club/reach.js";
import { shareableUrl } from "../../widgets/club/share.js";
import { playerLabel } from "../../widgets/club/standings.js";
import { openHelp } from "../../widgets/play/help.js";
import { copy } from "../../widgets/ui/clipboard.js";
import { item, list, points } from "../../widgets/ui/controls.js";
import { quiet } from "../../widgets/ui/page.js";
import { openResultsVoiding, openVoiding } from "./corrections.js";
import { nightHeading } from "./dates.js";
import { nightRoute } from "./nights/routes.js";
import { todaysIds } from "./record-names.js";
import { netsBestFirst } from "./record-nets.js";
import { isTotals, recordGame } from "./record-title.js";
import { withNames } from "./with-names.js";

/**
 * @param {Club} club
 * @param {OpenedRecord} opened
 */
export function recordDetails(club, opened) {
  const { record, receipt } = opened;
  const { reason } = record.details;
  return [
    reason && h("p", { dir: "auto" }, t("record.reason", { reason })),
    isTotals(record) && totalsList(club, record),
    list(rulesItem(opened), corrections(club, opened), relatedPages(club, opened), copyTools(club, opened)),
    !isTotals(record) && entriesList(club, opened),
    quiet(t("record.fingerprint", { hash: receipt.hash })),
  ];
}

/** @param {OpenedRecord} opened */
function rulesItem({ record, result }) {
  const label = [t("record.rules"), h("small", {}, recordGame(record))];
  return result && item("help", label, () => openHelp({ rules: result.rules }));
}

/**
 * @param {Club} club
 * @param {Summary} record
 */
function totalsList(club, { nets, voided_by }) {
  const lines = netsBestFirst(nets).map(([player, net]) =>
    h("li", { key: player }, playerLabel(club, player, false), points(net)),
  );
  return h("ul.record-totals", { class: voided_by && "taken-back", "aria-label": t("record.totals") }, lines);
}

/**
 * @param {Club} club
 * @param {OpenedRecord} opened
 */
function entriesList(club, { entries }) {
  const players = entries.map(([player]) => player);
  const idOf = todaysIds(club, players);
  const lines = entries.map(([player, opponent, value]) =>
    h(
      "p.transfer",
      {},
      withNames("record.entries.line", { player: club.nameOf(idOf(player)), opponent: club.nameOf(idOf(opponent)) }),
      " ",
      points(value),
    ),
  );
  return lines.length > 0 && h("div.entries", {}, h("h3", {}, t("record.entries.title")), lines);
}

/**
 * @param {Club} club
 * @param {OpenedRecord} opened
 */
function corrections(club, { record, result, may_void, restored_by, replaced_by }) {
  const { seq, night, voided_by } = record;
  if (result && voided_by && !restored_by && !replaced_by) {
    return item("edit", t("record.correct"), scorekeeperRoute(club, seq));
  }
  if (!may_void) return null;
  if (result) {
    return [
      item("edit", t("record.correct_hand"), scorekeeperRoute(club, seq)),
      item("close", t("ledger.void.title"), () => openVoiding(club, record)),
    ];
  }
  return [
    item("edit", t("record.correct_totals"), ledgerRoute(club, "totals", { night, replaces: String(seq) })),
    item("close", t("ledger.void.totals_title"), () => openResultsVoiding(club, record)),
  ];
}

/**
 * @param {Club} club
 * @param {OpenedRecord} opened
 */
function relatedPages(club, { record, entries, restored_by, replaced_by }) {
  const { kind, night, voided_by, details } = record;
  const { restores, replaces, target, imported = 0 } = details;
  const targetLabel = isTotals(record) ? t("record.target_totals") : t("record.target");
  return [
    replaced_by && item("check", t("record.replaced_by", { seq: replaced_by }), recordRoute(club, replaced_by)),
    restored_by &&
      restored_by !== replaced_by &&
      item("check", t("record.restored_by", { seq: restored_by }), recordRoute(club, restored_by)),
    voided_by && item("close", t("record.voided_by", { seq: voided_by }), recordRoute(club, voided_by)),
    replaces && item("undo", t("record.replaces", { seq: replaces }), recordRoute(club, replaces)),
    restores && restores !== replaces && item("undo", t("record.restores"), recordRoute(club, restores)),
    target && item("undo", targetLabel, recordRoute(club, target)),
    imported > 0 && item("download", t("record.imported", { seq: imported }), recordRoute(club, imported)),
    kind === "import" && item("download", t("record.imports"), ledgerRoute(club, "import")),
    entries.length > 0 &&
      item("calendar", t("record.night", { date: nightHeading(night) }), nightRoute(club, {}, night)),
  ];
}

/**
 * @param {Club} club
 * @param {OpenedRecord} opened
 */
function copyTools(club, { record, text }) {
  const link = shareableUrl(club, recordRoute(club, record.seq));
  return [
    text && item("chat", t("record.copy_text"), () => copy(text)),
    reachOf(club) !== "interrupted" && item("share", t("record.copy_link"), () => copy(link)),
  ];
}

// Every table that waits for this player, in whichever club.

/** @import { ClubTable } from "../../net/wire.js" */
/** @import { Glimpse } from "./survey.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { tableRoute } from "../../lib/routes.js";
import { gameTitle } from "../../net/catalogue.js";
import { deadlineTime } from "../../text/formats.js";
import { dotted } from "../../text/words.js";
import { wantedAt } from "../../widgets/club/tables.js";
import { item, named } from "../../widgets/ui/controls.js";
import { icon } from "../../widgets/ui/icons.js";

/** @typedef {{club: Glimpse, table: ClubTable}} Call */

/** @param {Glimpse[]} clubs */
export function callsFrom(clubs) {
  return clubs
    .flatMap((club) => club.view?.tables.map((table) => ({ club, table })) ?? [])
    .filter(({ club, table }) => wantedAt(table, club))
    .sort((a, b) => dueAt(a) - dueAt(b));
}

/** @param {Call[]} calls */
export function titleFor(calls) {
  if (!calls.length) return "";
  const isMyMove = calls.some(({ club, table }) => wantedAt(table, club) === "move");
  return `● ${isMyMove ? t("home.your_move") : t("home.waiting")}`;
}

/** @param {Call[]} calls */
export function waitingBox(calls) {
  if (!calls.length) return null;
  return h("section.box.list.calls", { key: "calls" }, h("h2", {}, t("home.waiting")), calls.map(callItem));
}

/**
 * A live table lists no deadline. It is urgent if someone is there, and can wait if nobody is.
 * @param {Call} call
 */
function dueAt({ club, table }) {
  const isAttended = !table.slow && table.present.some((player) => player !== club.me);
  return table.deadlines[club.me] ?? (isAttended ? 0 : Number.MAX_SAFE_INTEGER);
}

/** @param {Call} call */
function callItem(call) {
  const { club, table } = call;
  const where = h("small", {}, dotted(t("common.table_number", { number: table.number }), gameTitle(table.game)));
  const label = [named(club.view?.name ?? ""), where, h("b.due", {}, whatIsWanted(call))];
  return item(h("span.mini-table"), label, tableRoute(club, table.table), icon("next"));
}

/** @param {Call} call */
function whatIsWanted({ club, table }) {
  const wanted = wantedAt(table, club);
  if (wanted === "carry_on") return t("home.paused");
  if (wanted === "come_back") return t("home.missed_deadline");
  const deadline = table.deadlines[club.me];
  if (!deadline) return wanted === "move" ? t("home.your_move") : t("home.ready_wanted");
  const time = deadlineTime(deadline, club.now);
  return wanted === "move" ? t("home.your_move_by", { time }) : t("home.ready_by", { time });
}

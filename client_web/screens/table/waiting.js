// Who is keeping the table waiting: this player, against a clock, or the others.

/** @import { ShownSeat } from "../../net/wire.js" */
/** @import { TableModel } from "./model.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { listed } from "../../text/words.js";
import { button } from "../../widgets/ui/controls.js";
import { URGENT_SECONDS } from "./ticker.js";

// As on the server: after this long, even a player with the page open can be hurried.
const PATIENCE_MS = 90_000;

/** @param {TableModel} table */
export function myClock(table) {
  const seconds = table.secondsLeft(table.mySeat);
  if (seconds === null) return null;
  return h(
    "span.seconds",
    { class: seconds <= URGENT_SECONDS && "urgent", role: "timer" },
    t("table.seconds", { seconds }),
  );
}

/**
 * For a player who has done their part.
 * @param {TableModel} table
 */
export function waitingStatus(table) {
  const { club } = table;
  const others = table.awaited.filter((seat) => seat.player !== club.me);
  const late = others.find((seat) => canBeHurried(table, seat));
  if (late) {
    const hurry = () => club.ask("countdown", { table: table.id, player: late.player });
    return button(t("table.hurry", { name: late.name }), hurry, { class: "hurry" });
  }
  const names = listed(others.map((seat) => seat.name));
  const waiting = others.length ? t("table.waiting.for", { names }) : t("table.waiting.for_another");
  return h("p.status", { role: "status" }, h("span", {}, isUnsent(table) ? t("table.sending") : waiting));
}

/**
 * For a player who has done their part: whether the server may not have it yet.
 * @param {TableModel} table
 */
export function isUnsent({ club, awaited }) {
  return club.status !== "in" || awaited.some((seat) => seat.player === club.me);
}

/**
 * @param {TableModel} table
 * @param {ShownSeat} seat
 */
function canBeHurried(table, { player, since, deadline }) {
  if (!since || deadline) return false;
  const { club } = table;
  const hosts = club.players.filter((each) => each.deputy || each.player === club.view?.host);
  const iActForHost = club.runsClub || !hosts.some((host) => table.isPresent(host.player));
  return (iActForHost && !table.isPresent(player)) || club.now - since > PATIENCE_MS;
}

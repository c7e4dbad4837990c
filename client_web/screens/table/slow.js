// What a slow table says to a player who has done their part.

/** @import { Child } from "../../lib/dom.js" */
/** @import { TableModel } from "./model.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { deadlineTime } from "../../text/formats.js";
import { listed } from "../../text/words.js";
import { notificationsOffer } from "../../widgets/club/notifications.js";
import { actions, narrowButton } from "../../widgets/ui/controls.js";
import { isUnsent } from "./waiting.js";

/** @param {TableModel} table */
export function slowWait(table) {
  const lines = isUnsent(table)
    ? h("b", {}, t("slow.sending"))
    : [h("b", {}, t("slow.may_leave")), h("span", {}, whoIsAwaited(table))];
  return h("p.slow-wait", { role: "status" }, lines);
}

/**
 * @param {TableModel} table
 * @param {Child} otherButton
 */
export function afterSlowMove(table, otherButton) {
  const { mySeat } = table;
  const takePart = mySeat?.sitting_out
    ? narrowButton(t("table.deal_me_in"), () => table.ready(), { class: "primary" })
    : narrowButton(t("slow.sit_out_next"), () => table.sitOut());
  // The words come last, so that a second tap on Commit does not land on a button.
  return h(
    "div.after-move",
    {},
    notificationsOffer(table.club),
    actions(otherButton, mySeat && takePart, slowWait(table)),
  );
}

/** @param {TableModel} table */
export function whoIsAwaited({ awaited, club, view, isPlaying }) {
  if (view?.paused && !isPlaying) return t("slow.waiting.for_host");
  if (!awaited.length) return t("slow.waiting.for_another");
  const names = listed(awaited.map((seat) => seat.name));
  const deadline = Math.max(...awaited.map((seat) => seat.deadline ?? 0));
  if (!deadline) return t("slow.waiting.for", { names });
  return t("slow.waiting.until", { names, time: deadlineTime(deadline, club.now) });
}

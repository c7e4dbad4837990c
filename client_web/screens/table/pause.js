// Pausing a slow table, which is otherwise never between hands.

/** @import { TableView } from "../../net/wire.js" */
/** @import { TableModel } from "./model.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { item, primary } from "../../widgets/ui/controls.js";
import { closeSheet, closeSheetAfter, openSheet } from "../../widgets/ui/sheet.js";

/**
 * @param {TableModel} table
 * @param {boolean} paused
 */
export function setPaused({ club, id }, paused) {
  return club.ask("pause", { table: id, paused });
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
export function pauseItem(table, { slow, paused }) {
  if (!slow || !table.club.runsClub) return null;
  const toggle = () => closeSheetAfter(setPaused(table, !paused));
  if (paused) return item("next", t("slow.carry_on"), toggle);
  return item("stop", table.isPlaying ? t("slow.pause.after_hand") : t("slow.pause.now"), toggle);
}

/**
 * Do something that the server allows only between hands, or say how a slow table gets there.
 * @param {TableModel} table
 * @param {() => unknown} action
 */
export function betweenHands(table, action) {
  if (!table.isSlow || !table.isPlaying) return action();
  const pause = () => closeSheetAfter(setPaused(table, true));
  openSheet(t("slow.mid_hand.title"), () =>
    table.view?.paused
      ? [h("p", {}, t("slow.mid_hand.will_pause")), primary(t("table.ok"), closeSheet)]
      : [h("p", {}, t("slow.mid_hand.pause_first")), primary(t("slow.pause.after_hand"), pause)],
  );
}

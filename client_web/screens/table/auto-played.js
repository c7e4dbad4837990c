// Telling a player that a hand was played for them.

/** @import { ShownAutoPlay, TableView } from "../../net/wire.js" */
import { h } from "../../lib/dom.js";
import { t, tWithElements } from "../../lib/language.js";
import { recall, remember } from "../../lib/store.js";
import { actions, button, points, primary } from "../../widgets/ui/controls.js";
import { closeSheet, closingSheet, openSheet } from "../../widgets/ui/sheet.js";

/**
 * The hand that was played for this player, the first time that this device hears of it.
 * @param {TableView} view
 */
export function takeUntoldAutoPlay({ table, auto_played: played }) {
  const key = `told-auto:${table}`;
  if (!played || played.hand <= recall(key, 0)) return null;
  remember(key, played.hand);
  return played;
}

/**
 * @param {ShownAutoPlay} played
 * @param {{isSittingOut: () => boolean, showHand: () => void}} table
 */
export function openAutoPlayed({ hand, net }, { isSittingOut, showHand }) {
  const told =
    net === null
      ? t("table.auto_played.unsettled", { hand })
      : tWithElements("table.auto_played.settled", { hand, points: points(net) });
  openSheet(t("table.while_away"), () => [
    h("p", {}, told),
    isSittingOut() && h("p", {}, t("table.auto_played.sitting_out")),
    actions(
      net !== null && button(t("table.auto_played.see"), closingSheet(showHand)),
      primary(t("table.ok"), closeSheet),
    ),
  ]);
}

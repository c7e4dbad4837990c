/** @import { TableModel } from "./model.js" */
import { t } from "../../lib/language.js";
import { isBuiltIn } from "../../net/players.js";
import { openPlayer } from "../../widgets/club/players.js";
import { item, list } from "../../widgets/ui/controls.js";
import { closeSheetAfter, closingSheet, openSheet } from "../../widgets/ui/sheet.js";

/**
 * What can be done to whoever is in a seat.
 * @param {TableModel} table
 * @param {string} player
 */
export function openSeat(table, player) {
  const { club } = table;
  if (isBuiltIn(player)) {
    const remove = () => closeSheetAfter(club.ask("unseat", { table: table.id, player }));
    openSheet(club.nameOf(player), () => list(item("leave", t("seat.remove_bot"), remove)));
    return;
  }
  const hurry = closingSheet(() => club.ask("countdown", { table: table.id, player }));
  openPlayer(club, player, () => {
    const seat = table.seats.find((each) => each.player === player);
    const canBeHurried = !table.isSlow && player !== club.me && Boolean(seat?.since) && !seat?.deadline;
    return canBeHurried && item("clock", t("seat.hurry"), hurry);
  });
}

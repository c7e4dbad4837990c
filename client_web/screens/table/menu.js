// The table's menu, and the sheets that it opens.

/** @import { BotLevel } from "../../net/players.js" */
/** @import { TableModel } from "./model.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { bigScreenRoute, clubRoute, tableRoute } from "../../lib/routes.js";
import { gameTitle } from "../../net/catalogue.js";
import { openChooser } from "../../widgets/club/chooser.js";
import { notificationsItem } from "../../widgets/club/notifications.js";
import { openDeviceLink } from "../../widgets/club/players.js";
import { shareBox } from "../../widgets/club/share.js";
import { openHelp } from "../../widgets/play/help.js";
import { avatar } from "../../widgets/ui/avatar.js";
import { button, item, list, named, tag } from "../../widgets/ui/controls.js";
import { quiet } from "../../widgets/ui/page.js";
import { openSettings } from "../../widgets/ui/settings.js";
import { closeSheetAfter, closingSheet, confirmSheet, openSheet } from "../../widgets/ui/sheet.js";
import { betweenHands, pauseItem } from "./pause.js";
import { openSeat } from "./seat-sheet.js";
import { timerItems } from "./timers.js";

/** @type {{level: BotLevel, label: string, note: string}[]} */
const BOTS = [
  { level: "easy", label: t("table.bot.easy"), note: t("table.bot.easy_note") },
  { level: "medium", label: t("table.bot.medium"), note: t("table.bot.medium_note") },
  { level: "hard", label: t("table.bot.hard"), note: t("table.bot.hard_note") },
];

/** @param {TableModel} table */
export function openInvite({ club, id }) {
  openSheet(t("table.invite.title"), () => shareBox(club, tableRoute(club, id), t("table.invite.link")));
}

/** @param {TableModel} table */
export function openMenu(table) {
  openSheet(t("table.menu.title"), () => {
    const { club, view, lastSettledHand } = table;
    if (!view) return null;
    return list(
      item("help", t("common.how_to_play"), () => openHelp(view)),
      club.runsClub &&
        item(
          "swap",
          t("table.menu.change_game"),
          () => betweenHands(table, () => changeGame(table)),
          tag(gameTitle(view.game)),
        ),
      lastSettledHand > 0 &&
        item(
          "undo",
          t("table.menu.last_hand"),
          closingSheet(() => table.openReview(lastSettledHand)),
        ),
      item("screen", t("big_screen.title"), () => openBigScreen(table)),
      timerItems(table, view),
      pauseItem(table, view),
      notificationsItem(club),
      item("settings", t("common.settings"), openSettings),
      item("phone", t("table.menu.add_device"), () => openDeviceLink(club, club.me)),
      item("plus", t("table.bot.add"), () => openBots(table)),
      item("people", t("common.players"), () => openPlayers(table)),
      item("standings", t("common.ledger"), table.ledgerRoute),
      mySeatItems(table),
      club.runsClub && item("close", t("table.menu.close"), () => betweenHands(table, () => confirmClosing(table))),
    );
  });
}

/** @param {TableModel} table */
function mySeatItems(table) {
  const { mySeat } = table;
  if (!mySeat) return null;
  const sitOut = () => table.sitOut();
  const leave = () => table.leave();
  const confirmLeaving = () =>
    confirmSheet(t("table.leave.title"), t("table.leave.consequence"), t("table.leave.confirm"), leave);
  const hasSomethingToLose = (table.isPlaying && mySeat.playing) || mySeat.carry;
  return [
    mySeat.sitting_out
      ? item(
          "check",
          t("table.menu.stop_sitting_out"),
          closingSheet(() => table.sit()),
        )
      : item("pause", t("table.menu.sit_out"), closingSheet(sitOut)),
    item("leave", t("table.menu.leave"), hasSomethingToLose ? confirmLeaving : closingSheet(leave)),
  ];
}

/** @param {TableModel} table */
function confirmClosing({ club, id }) {
  confirmSheet(t("table.close.title"), t("table.close.consequence"), t("table.close.confirm"), () =>
    club.ask("close_table", { table: id }),
  );
}

/** @param {TableModel} table */
function changeGame({ club, id, view }) {
  openChooser({
    title: t("table.menu.change_game"),
    verb: t("table.change_game"),
    from: view,
    choose: (chosen) => club.ask("set_game", { table: id, ...chosen }),
  });
}

/** @param {TableModel} table */
function openBots({ club, id }) {
  const items = BOTS.map(({ level, label, note }) =>
    item("plus", [label, h("small", {}, note)], () => closeSheetAfter(club.ask("add_bot", { table: id, level }))),
  );
  openSheet(t("table.bot.add"), () => [list(items), quiet(t("table.bot.about"))]);
}

/** @param {TableModel} table */
function openPlayers(table) {
  const { club } = table;
  openSheet(t("common.players"), () =>
    list(
      table.seats.map((seat) => item(avatar(club, seat), named(seat.name), () => openSeat(table, seat.player))),
      item("people", t("table.menu.everyone"), clubRoute(club)),
    ),
  );
}

/** @param {TableModel} table */
function openBigScreen({ club, id }) {
  const route = bigScreenRoute(club, id);
  openSheet(t("big_screen.title"), () => [
    h("p", {}, t("big_screen.about")),
    shareBox(club, route, t("big_screen.link")),
    button(t("big_screen.open_here"), route, { target: "_blank" }),
  ]);
}

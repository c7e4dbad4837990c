// The menu's items for how long a move may take: seconds at a live table, and hours or days at a slow one.

/** @import { TableView } from "../../net/wire.js" */
/** @import { Pace } from "../../widgets/club/pace.js" */
/** @import { TableModel } from "./model.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { duration } from "../../text/formats.js";
import { paceFields } from "../../widgets/club/pace.js";
import { item, tag } from "../../widgets/ui/controls.js";
import { choice, form } from "../../widgets/ui/forms.js";
import { quiet } from "../../widgets/ui/page.js";
import { closeSheet, closeSheetAfter, openSheet } from "../../widgets/ui/sheet.js";
import { betweenHands } from "./pause.js";

const TIMER_SECONDS = [0, 30, 60, 120];

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
export function timerItems(table, { slow = false, timer }) {
  return [
    !slow && item("clock", t("table.timer.title"), () => openTimer(table), tag(timerLabel(timer))),
    item(
      "calendar",
      t("slow.title"),
      () => openPace(table, { slow, timer }),
      tag(slow ? duration(timer) : t("common.off")),
    ),
  ];
}

/** @param {number} seconds */
function timerLabel(seconds) {
  return seconds ? t("table.timer.seconds", { seconds }) : t("common.off");
}

/** @param {TableModel} table */
function openTimer(table) {
  /** @type {[number, string][]} */
  const options = TIMER_SECONDS.map((seconds) => [seconds, timerLabel(seconds)]);
  /** @param {number} timer */
  const choose = async (timer) => {
    const changed = await table.club.ask("set_timer", { table: table.id, timer });
    // The button that was tapped would go on looking chosen.
    if (!changed) closeSheet();
  };
  openSheet(t("table.timer.title"), () => [
    h("p", {}, t("table.timer.about")),
    table.club.runsClub
      ? choice({ name: "timer", legend: t("table.timer.legend"), options, chosen: table.view?.timer ?? 0, choose })
      : quiet(t("table.timer.host_only")),
  ]);
}

/**
 * @param {TableModel} table
 * @param {Pace} current
 */
function openPace(table, current) {
  const { club, id } = table;
  let pace = current;
  /** @param {Pace} next */
  const change = (next) => {
    pace = next;
    redraw();
  };
  const send = () => closeSheetAfter(club.ask("set_timer", { table: id, ...pace }));
  const save = () => {
    if (pace === current) return closeSheet();
    return pace.slow ? send() : betweenHands(table, send);
  };
  openSheet(t("slow.title"), () => [
    h("p", {}, t("slow.about")),
    club.runsClub ? form(t("common.save"), save, paceFields(pace, change)) : quiet(t("slow.host_only")),
  ]);
}

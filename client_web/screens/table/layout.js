// The table screen's parts in their places: the bar, the felt, the panel, and on a desktop a side column.

/** @import { TableView } from "../../net/wire.js" */
/** @import { TableModel } from "./model.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { clubRoute, ledgerRoute } from "../../lib/routes.js";
import { gameTitle } from "../../net/catalogue.js";
import { memberships } from "../../net/memberships.js";
import { duration } from "../../text/formats.js";
import { dotted } from "../../text/words.js";
import { seatedStandings, standingsList } from "../../widgets/club/standings.js";
import { tableItems } from "../../widgets/club/tables.js";
import { button, iconButton, list } from "../../widgets/ui/controls.js";
import { bar, panel, problemPage, quiet, section, waitingPage } from "../../widgets/ui/page.js";
import { openSheet } from "../../widgets/ui/sheet.js";
import { openInvite, openMenu } from "./menu.js";
import { notices } from "./notices.js";
import { panelContent } from "./panel.js";
import { liveFelt } from "./seats.js";

// A longer title is set smaller on a phone, where it may take two lines.
const LONGEST_SHORT_TITLE = 12;
const DOUBLE_WIDTH = /[\u2e80-\ud7af\uff00-\uff60]/g;

const roomForSide = matchMedia("(min-width: 1050px) and (min-height: 600px)");

/** @param {TableModel} table */
export function tablePage(table) {
  const { view } = table;
  if (table.closedBecause) return closedPage(table);
  if (!view) return waitingPage(t("table.finding"));
  return h(
    "div.stage",
    { key: "stage" },
    tableBar(table, view),
    // The side column stays meanwhile, with whatever is being typed in its chat.
    table.reveals.isCatchingUp ? waitingPage(t("table.finding")) : playArea(table, view),
    roomForSide.matches &&
      h(
        "aside.side",
        {},
        section(t("common.standings"), standingsAtSide(table)),
        section(t("chat.title"), table.chat.view()),
      ),
  );
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function playArea(table, view) {
  return h(
    "main.play",
    {},
    liveFelt(table, view),
    table.chat.asides(view),
    panel(t("table.your_hand"), notices(table, view), panelContent(table, view)),
  );
}

/**
 * Old links lead here, so it offers the tables that are open now.
 * @param {TableModel} table
 */
function closedPage(table) {
  const { club } = table;
  const waysOn = isInSoloClub(table)
    ? button(t("common.home"), "#/")
    : [
        section(t("table.closed.other_tables"), list(tableItems(club))),
        button(t("table.closed.see_hands"), ledgerRoute(club, "hands", { span: "all", where: table.id })),
        button(t("table.closed.to_club"), clubRoute(club)),
      ];
  return problemPage(t("table.closed.title"), table.closedBecause, waysOn);
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function tableBar(table, view) {
  const { hand } = (table.review ?? table.showdown)?.result ?? view;
  const title = gameTitle((table.pastHand?.result ?? view).game);
  const credits = view.credits ?? null;
  const { present = [], seats = [] } = table.listing ?? {};
  const watchers = present.filter((player) => !seats.includes(player)).length;
  const note = dotted(
    hand ? t("common.hand_number", { number: hand }) : t("table.bar.not_started"),
    credits !== null && !table.isRevealing && t("table.bar.credits", { count: credits }),
    view.options && t("table.bar.house_rules"),
    table.review && t("table.bar.review"),
    view.timer && timeAllowed(view),
    watchers && t("table.bar.watchers", { count: watchers }),
  );
  const back = isInSoloClub(table)
    ? { label: t("common.home"), to: "#/" }
    : { label: t("table.bar.club"), to: clubRoute(table.club) };
  return bar(
    { back, title: h("span", { class: isLong(title) && "long-title" }, title), note },
    credits === null && iconButton("invite", t("table.invite.title"), () => openInvite(table)),
    !roomForSide.matches && sideButtons(table),
    iconButton("menu", t("table.bar.menu"), () => openMenu(table)),
  );
}

/** @param {TableView} view */
function timeAllowed({ slow, timer }) {
  return slow ? t("slow.bar.pace", { duration: duration(timer) }) : t("table.bar.timer", { seconds: timer });
}

/** @param {string} title */
function isLong(title) {
  const wideCharacters = title.match(DOUBLE_WIDTH) ?? [];
  return title.length + wideCharacters.length > LONGEST_SHORT_TITLE;
}

/**
 * What the side column holds, as sheets.
 * @param {TableModel} table
 */
function sideButtons(table) {
  const { chat } = table;
  const chatLabel = chat.unread ? t("chat.title_with_unread", { count: chat.unread }) : t("chat.title");
  return [
    iconButton("standings", t("common.standings"), () => openStandings(table)),
    iconButton("chat", chatLabel, () => openSheet(t("chat.title"), () => chat.view()), {
      "data-badge": chat.unread || null,
    }),
  ];
}

/** @param {TableModel} table */
function openStandings(table) {
  openSheet(t("common.standings"), () => [standingsOfSeated(table), standings(table)]);
}

/** @param {TableModel} table */
function standingsAtSide(table) {
  const seated = standingsOfSeated(table);
  return seated ? [seated, button(t("table.standings.everyone"), () => openStandings(table))] : standings(table);
}

/** @param {TableModel} table */
function standingsOfSeated({ club, standings, seats }) {
  const seated = seats.map((seat) => seat.player);
  return seatedStandings(club, standings, seated);
}

/** @param {TableModel} table */
function standings(table) {
  const isWithheld = !table.standings && table.isRevealing;
  const lines = isWithheld ? quiet(t("table.standings.withheld")) : standingsList(table.club, table.standings);
  return [lines, button(t("table.standings.open_ledger"), table.ledgerRoute)];
}

/** @param {TableModel} table */
function isInSoloClub({ club }) {
  return memberships()[club.id]?.solo;
}

// A table for a whole room to see. It signs in with the invite and as nobody, so it is never sent a private card.

/** @import { TableView } from "../../../net/wire.js" */
/** @import { Screen } from "../../screen.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { tableRoute } from "../../../lib/routes.js";
import { gameTitle } from "../../../net/catalogue.js";
import { deadlineTime } from "../../../text/formats.js";
import { dotted, listed } from "../../../text/words.js";
import { Club, useClubs } from "../../../widgets/club/club.js";
import { connected } from "../../../widgets/club/connected.js";
import { qrCode, shareableUrl, unreachableWarning } from "../../../widgets/club/share.js";
import { fittedStandings } from "../../../widgets/club/standings.js";
import { showdownFelt } from "../../../widgets/showdown/felt.js";
import { leadersTable } from "../../../widgets/showdown/leaders.js";
import { iconButton } from "../../../widgets/ui/controls.js";
import { bar, panel, problemPage, section, waitingPage } from "../../../widgets/ui/page.js";
import { openSettings } from "../../../widgets/ui/settings.js";
import { keepAwake } from "../../../widgets/ui/wake-lock.js";
import { TableModel } from "../model.js";
import { liveFelt } from "../seats.js";
import { startTicker } from "../ticker.js";
import { LastHand } from "./last-hand.js";
import { netsList } from "./nets.js";

/**
 * @param {string} clubId
 * @param {string} id
 * @param {string} invite
 * @returns {Screen}
 */
export function open(clubId, id = "", invite = "") {
  useClubs([]);
  const club = new Club(clubId, invite);
  const table = new TableModel(club, id);
  const stopTicker = startTicker(table);
  const allowSleep = keepAwake();
  const lastHand = new LastHand();
  const content = () => {
    if (table.closedBecause) return problemPage(t("table.closed.title"), table.closedBecause);
    lastHand.follow(table.showdown);
    return table.view ? layout(table, table.view, lastHand) : waitingPage(t("table.finding"));
  };
  return {
    view: () => connected(club, content),
    title: () => t("big_screen.title"),
    close() {
      allowSleep();
      lastHand.close();
      stopTicker();
      table.close();
      club.link.close();
    },
  };
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 * @param {LastHand} lastHand
 */
function layout(table, view, lastHand) {
  const { club, chat } = table;
  // A slow table deals again at once, and its next hand is in no hurry.
  const lingering = view.slow && !view.result && lastHand.isFresh ? lastHand.showdown : null;
  const { game, hand } = (lingering ?? table.showdown)?.result ?? view;
  const number = table.listing?.number;
  const note = dotted(
    gameTitle(game),
    number && t("common.table_number", { number }),
    view.slow && t("big_screen.slow"),
    hand && t("common.hand_number", { number: hand }),
  );
  const invite = shareableUrl(club, tableRoute(club, table.id));
  const seated = table.seats.map((seat) => seat.player);
  return h(
    "div.stage.big",
    { key: "stage" },
    bar({ title: club.view?.name, note }, iconButton("settings", t("common.settings"), openSettings)),
    h(
      "main.play",
      {},
      lingering ? showdownFelt(lingering, club) : liveFelt(table, view),
      chat.asides(view),
      panel(t("big_screen.panel"), progress(table, view, lastHand), chat.latest()),
    ),
    h(
      "aside.side",
      {},
      section(t("common.standings"), fittedStandings(club, table.standings, seated)),
      section(t("big_screen.scan"), qrCode(club, invite), unreachableWarning(club)),
    ),
  );
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 * @param {LastHand} lastHand
 */
function progress(table, view, lastHand) {
  const { showdown, isRevealing } = table;
  const points = lastHand.showdown?.done && netsList(lastHand.showdown.result);
  return h(
    "div.table-news",
    {},
    showdown?.hasBoards ? leadersTable(showdown) : points,
    isRevealing && !showdown?.hasBoards && h("p.status", {}, showdown?.reveal.captions[showdown.step]),
    !isRevealing && h("p.status", { role: "status" }, status(table, view), view.slow && nextDeadline(table)),
  );
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function status({ awaited, isPlaying }, { hand, slow, paused }) {
  if (paused && !isPlaying) return t("big_screen.paused");
  if (!awaited.length) return t("big_screen.waiting_for_players");
  const names = listed(awaited.map((seat) => seat.name));
  if (!isPlaying) return t("table.waiting.for", { names });
  return slow ? t("big_screen.hand_waiting", { hand, names }) : t("big_screen.thinking", { names });
}

/** @param {TableModel} table */
function nextDeadline({ awaited, club }) {
  const deadlines = awaited.flatMap((seat) => seat.deadline ?? []);
  if (!deadlines.length) return null;
  return h("small", {}, t("big_screen.next_deadline", { time: deadlineTime(Math.min(...deadlines), club.now) }));
}

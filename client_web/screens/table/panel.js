// The part of the table screen under the player's thumb: whatever they can do right now.

/** @import { TableView } from "../../net/wire.js" */
/** @import { Showdown } from "../../widgets/showdown/showdown.js" */
/** @import { TableModel } from "./model.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { prefs } from "../../lib/prefs.js";
import { recordRoute, tableRoute } from "../../lib/routes.js";
import { gameTitle } from "../../net/catalogue.js";
import { isBuiltIn, levelOfBot } from "../../net/players.js";
import { shareBox } from "../../widgets/club/share.js";
import { startTable } from "../../widgets/club/tables.js";
import { openHelp } from "../../widgets/play/help.js";
import { proofMark } from "../../widgets/showdown/proof-mark.js";
import { showdownPanel } from "../../widgets/showdown/results.js";
import { actions, iconButton, narrowButton, primary, takeFocus } from "../../widgets/ui/controls.js";
import { handPanel } from "./hand.js";
import { setPaused } from "./pause.js";
import { slowWait } from "./slow.js";
import { hasNewGame, holdsCards } from "./view-facts.js";
import { myClock, waitingStatus } from "./waiting.js";

// One key for every main button, so that the keyboard stays on it as its label changes.
const MAIN_BUTTON = { key: "main", mounted: takeFocus };
// As on the server.
const STARTING_CREDITS = 1000;

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
export function panelContent(table, view) {
  const { review, reveals, showdown } = table;
  if (review) {
    const back = primary(t("table.back"), () => table.closeReview(), { mounted: takeFocus });
    return showdownPanel(review, replayButton(table, review), back);
  }
  if (showdown) {
    const next = reveals.awaitsTap ? leaveShowdown(table) : nextStep(table, view);
    return showdownPanel(
      showdown,
      replayButton(table, showdown),
      proofMark(reveals.verdict),
      reviewLink(table, showdown),
      next,
    );
  }
  return table.isPlaying && holdsCards(view) ? handPanel(table, view) : lobby(table, view);
}

/**
 * @param {TableModel} table
 * @param {Showdown} showdown
 */
function replayButton(table, showdown) {
  return iconButton("play", t("table.replay"), () => showdown.play(table.club));
}

/**
 * @param {TableModel} table
 * @param {Showdown} showdown
 */
function reviewLink({ club, id }, { result }) {
  const isMine = result.players.some((each) => each.player === club.me);
  return isMine && result.receipt && narrowButton(t("table.review"), `${recordRoute(club, result.receipt.seq)}/${id}`);
}

/** @param {TableModel} table */
function leaveShowdown({ reveals, isPlaying, mySeat }) {
  const toTable = isPlaying && mySeat?.playing ? t("table.next_hand") : t("table.back");
  const label = reveals.next ? t("table.see_hand", { hand: reveals.next.hand }) : toTable;
  return primary(label, () => reveals.moveOn(), MAIN_BUTTON);
}

/** @param {TableModel} table */
function whyNoCards({ mySeat }) {
  if (!mySeat) return t("table.lobby.watching");
  return mySeat.ready ? t("table.lobby.in_next") : t("table.lobby.may_join_next");
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function lobby(table, view) {
  const notice = table.isPlaying
    ? h("p.status", {}, whyNoCards(table))
    : shareBox(table.club, tableRoute(table.club, table.id), t("table.lobby.invite"));
  const help = narrowButton(t("common.how_to_play"), () => openHelp(view));
  return h("div.lobby", { key: "lobby" }, notice, actions(help, nextStep(table, view)));
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function nextStep(table, view) {
  const { mySeat } = table;
  if (!mySeat) {
    // A bot gives up its seat to a person.
    const people = view.seats.filter((seat) => !isBuiltIn(seat.player));
    if (people.length === table.listing?.max_players) return h("p.status", {}, t("table.lobby.full"));
    return primary(t("table.sit"), () => table.sit(), MAIN_BUTTON);
  }
  if (view.credits === 0) {
    return primary(t("table.start_again", { credits: STARTING_CREDITS }), () => startAgain(table, view), MAIN_BUTTON);
  }
  if (mySeat.ready || table.sending.has("ready")) return onceReady(table, view);
  const getReady = () => {
    table.reveals.release();
    table.ready();
  };
  return primary([readyLabel(table, view), myClock(table)], getReady, MAIN_BUTTON);
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function onceReady(table, { slow, paused }) {
  if (!slow) return waitingStatus(table);
  const canCarryOn = paused && !table.isPlaying && table.club.runsClub;
  return canCarryOn ? primary(t("slow.carry_on"), () => setPaused(table, false), { key: "carry-on" }) : slowWait(table);
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function readyLabel({ mySeat, showdown }, view) {
  if (mySeat?.sitting_out) return t("table.deal_me_in");
  if (!showdown) return t("table.ready");
  if (hasNewGame(view)) return t("table.play_game", { game: gameTitle(view.game) });
  return prefs.autoNext && !view.slow ? t("table.next_hand_auto") : t("table.next_hand");
}

/**
 * The same game against the same bots, at a fresh table.
 * @param {TableModel} table
 * @param {TableView} view
 */
async function startAgain({ club, id }, { game, options, seats }) {
  const bots = seats.map((seat) => seat.player).filter(isBuiltIn);
  const started = await startTable(club, { game, options, solo: true }, bots.map(levelOfBot));
  if (started && club.runsClub) club.ask("close_table", { table: id });
}

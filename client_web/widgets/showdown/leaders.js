// Who leads each row as the boards turn over, and in the end who won it.

/** @import { ShownPlayer } from "../../net/wire.js" */
/** @import { Showdown } from "./showdown.js" */
import { ROWS } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ROW_TITLES } from "../../text/cards.js";
import { percent } from "../../text/formats.js";

// From this step on nothing is left to chance.
const RIVER_STEP = 3;

/** @param {Showdown} showdown */
export function leadersTable(showdown) {
  const headings = ROW_TITLES.map((title) => h("th", { scope: "col" }, title));
  const lines = showdown.result.boards.map((_, board) => {
    const cells = ROWS.map((_, row) => leadersCell(showdown, board, row));
    return h("tr", {}, h("th", { scope: "row" }, t("showdown.board", { number: board + 1 })), cells);
  });
  return h("table.race", {}, caption(showdown), h("tr", {}, h("td"), headings), lines);
}

/** @param {Showdown} showdown */
function caption(showdown) {
  const { step, done, reveal } = showdown;
  const whoseChances = mySeat(showdown) < 0 ? t("showdown.leaders_chance") : t("showdown.your_chance");
  return h(
    "caption",
    { "aria-live": "polite" },
    h("b", {}, done ? t("showdown.best_hands") : reveal.captions[step]),
    step > 0 && !done && [" · ", t("showdown.who_leads")],
    chancesNow(showdown) && h("small", {}, whoseChances),
  );
}

/**
 * @param {Showdown} showdown
 * @param {number} board
 * @param {number} row
 */
function leadersCell(showdown, board, row) {
  const { result, step } = showdown;
  const street = Math.min(step, result.leaders.length) - 1;
  const seats = result.leaders[street]?.[board][row] ?? [];
  const me = mySeat(showdown);
  const iLead = seats.includes(me);

  const chance = chancesNow(showdown)?.[board][row][me < 0 ? seats[0] : me];
  const isLeadersChance = me < 0 || iLead;
  const odds =
    chance !== undefined &&
    h("small", {}, isLeadersChance ? percent(chance) : t("showdown.your_odds", { chance: percent(chance) }));

  const text = leadersText(
    showdown,
    seats.map((seat) => result.players[seat]),
    iLead,
  );
  const placeholder = odds ? "" : "·";
  return h("td", { class: iLead && "mine" }, h("bdi.name", { key: seats.join() }, text || placeholder), odds);
}

/**
 * @param {Showdown} showdown
 * @param {ShownPlayer[]} leaders
 * @param {boolean} iLead
 */
function leadersText(showdown, leaders, iLead) {
  if (leaders.length === 0) return "";
  if (leaders.length === 1) return showdown.nameOf(leaders[0]);
  return iLead ? t("showdown.you_tied") : t("showdown.tied", { count: leaders.length });
}

/**
 * By board, row and seat.
 * @param {Showdown} showdown
 */
function chancesNow({ chances, step }) {
  return step < RIVER_STEP ? chances?.[step] : undefined;
}

/**
 * -1 for someone who is only watching.
 * @param {Showdown} showdown
 */
function mySeat({ result, me }) {
  return result.players.findIndex((each) => each.player === me);
}

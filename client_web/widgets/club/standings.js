/** @import { Standing } from "../../net/wire.js" */
/** @import { Club } from "./club.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { signed } from "../../text/formats.js";
import { avatar } from "../ui/avatar.js";
import { named, points } from "../ui/controls.js";
import { quiet } from "../ui/page.js";
import { isLong, longList } from "./long-list.js";

const MOST_FITTED_LINES = 10;

/**
 * @param {Club} club
 * @param {Standing[] | null} standings Null until they have been counted.
 */
export function standingsList(club, standings) {
  if (!standings) return quiet(t("club.standings.counting"));
  /** @param {Standing[]} lines */
  const draw = (lines) =>
    h("ol.standings", { "aria-label": t("common.standings"), tabindex: 0 }, standingLines(club, lines));
  return longList(club, "standings", bestFirst(standings), draw, { pointsOf: ({ period }) => period });
}

/**
 * The lines of those at a table, for a club too large to find them in. Null for a smaller one.
 * @param {Club} club
 * @param {Standing[] | null} standings
 * @param {string[]} seated
 */
export function seatedStandings(club, standings, seated) {
  if (!standings || !isLong(standings)) return null;
  return standingsList(club, linesOf(club, standings, seated));
}

/**
 * @param {Club} club
 * @param {Standing[]} standings
 * @param {string[]} players
 */
function linesOf(club, standings, players) {
  const people = players.map((player) => club.personOf(player));
  return standings.filter(({ player }) => people.includes(player));
}

/**
 * For a screen that cannot be scrolled: those who are seated, and as many as fit of the others who have points.
 * @param {Club} club
 * @param {Standing[] | null} standings
 * @param {string[]} seated
 */
export function fittedStandings(club, standings, seated) {
  if (!standings) return quiet(t("club.standings.counting"));
  const atTable = linesOf(club, standings, seated);
  const others = bestFirst(standings).filter((line) => line.period !== 0 && !atTable.includes(line));
  const shown = [...atTable, ...others].slice(0, MOST_FITTED_LINES);
  const leftOut = atTable.length + others.length - shown.length;
  const notes = shown.filter(({ bots }) => bots !== 0).length;
  const style = { "--lines": shown.length + notes / 2 };
  return h(
    "div.fitted",
    {},
    h("div", {}, h("ol.standings", { "aria-label": t("common.standings"), style }, standingLines(club, shown))),
    leftOut > 0 && h("small", {}, t("club.standings.more", { count: leftOut })),
  );
}

/** @param {Standing[]} standings */
function bestFirst(standings) {
  return standings.toSorted((a, b) => b.period - a.period);
}

/**
 * @param {Club} club
 * @param {Standing[]} standings
 */
function standingLines(club, standings) {
  return bestFirst(standings).map(({ player, period, bots }) =>
    h(
      "li",
      { key: player, class: player === club.personOf(club.me) && "mine" },
      playerLabel(club, player, bots !== 0 && t("club.standings.against_bots", { points: signed(bots) })),
      points(period),
    ),
  );
}

/**
 * A player's avatar and name, with a note under the name.
 * @param {Club} club
 * @param {string} player
 * @param {string | false} note
 */
export function playerLabel(club, player, note) {
  const name = club.nameOf(player);
  return [avatar(club, { player, name }), h("span.grow", {}, named(name), note && h("small", {}, note))];
}

// One leak: what it costs, how to mend it, and one of the player's own hands.

/** @import { LeakExample } from "../../../net/wire.js" */
/** @import { LeakLine, Trend } from "./tally.js" */
import { ROWS, sorted } from "../../../games/cards.js";
import { formatSet } from "../../../games/notation.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { deskRoute } from "../../../lib/routes.js";
import { catalogue, gameTitle } from "../../../net/catalogue.js";
import { ROW_WORDS } from "../../../text/cards.js";
import { decimal, percent } from "../../../text/formats.js";
import { dotted } from "../../../text/words.js";
import { faces } from "../../../widgets/ui/cards.js";
import { actions, button, primary } from "../../../widgets/ui/controls.js";
import { handRoute, newHand } from "../address.js";
import { houseRulesNote } from "../table-choice.js";
import { DRILLED_LEAKS, describeLeak } from "./kinds.js";

/** @typedef {LeakExample & {dead?: string[]}} Example Only a practice hand can have dead cards. */

const TONES = { better: "won", worse: "lost", steady: "quiet" };

/**
 * @param {LeakLine} line
 * @param {number} hands
 * @param {number} highestCost It fills the bar.
 */
export function leakCard({ leak, times, cost, trend, example }, hands, highestCost) {
  const { name, advice } = describeLeak(leak);
  const often = t("desk.leaks.often", { times, count: hands, share: percent(times / hands) });
  return h(
    "li.box.leak",
    { key: leak },
    h(
      "header",
      {},
      h("div", {}, h("h2", {}, name), h("small", {}, often)),
      h("p", {}, h("b.lost", {}, decimal(cost, cost < 0.005 ? 3 : 2)), h("small", {}, t("desk.leaks.a_hand"))),
    ),
    h("div.leak-bar", {}, h("i", { style: { width: `${(100 * cost) / highestCost}%` } })),
    trend && trendView(trend),
    h("p", {}, advice),
    example && exampleView(example),
    actions(
      example && openButton(example),
      DRILLED_LEAKS.includes(leak) && primary(t("desk.drill.start"), deskRoute("drill", leak)),
    ),
  );
}

/** @param {Trend} trend */
export function trendView({ direction, earlier, later }) {
  const text = t(`desk.leaks.trend.${direction}`, { earlier: decimal(earlier, 2), later: decimal(later, 2) });
  return h("p.trend", { class: TONES[direction] }, text);
}

/** @param {Example} example */
function exampleView(example) {
  const { played, best, lost, players } = example;
  const table = unusualTable(example);
  const moved = ROWS.flatMap((row) => played[row].filter((card) => !best[row].includes(card)));
  /**
   * @param {string} label
   * @param {LeakExample["played"]} rows
   */
  const line = (label, rows) => {
    const groups = ROWS.map((row, index) => {
      const cards = faces(sorted(rows[row]), (card) => ({ class: moved.includes(card) && "lit" }));
      return h("span", { role: "group", "aria-label": ROW_WORDS[index] }, cards);
    });
    return h("div", {}, h("span", {}, label), h("span.set", {}, groups));
  };
  return h(
    "figure",
    {},
    h(
      "figcaption",
      {},
      t("desk.leaks.example", { points: decimal(lost, 2), count: players - 1 }),
      table && h("small", {}, table),
    ),
    line(t("desk.leaks.yours"), played),
    line(t("desk.grade.best"), best),
  );
}

/**
 * Empty for the usual game heads-up.
 * @param {Example} example
 */
function unusualTable({ game, options, players, dead = [] }) {
  const changes = dotted(
    houseRulesNote(options),
    players > 2 && t("desk.library.players", { count: players }),
    dead.length > 0 && t("desk.leaks.dead", { count: dead.length }),
  );
  return changes || game !== catalogue().default ? dotted(gameTitle(game), changes) : "";
}

/** @param {Example} example */
function openButton({ game, played, options, players, dead = [] }) {
  const hand = newHand({ game, options, players, dead: dead.join(" ") }, formatSet(played));
  return button(t("desk.leaks.open"), () => location.assign(handRoute({ ...hand, retry: true })));
}

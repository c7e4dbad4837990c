// Choosing the table that a hand is practised at: its seats, its game and house options, and any dead cards.

/** @import { TableChoice } from "./address.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { times } from "../../lib/lists.js";
import { recall, remember } from "../../lib/store.js";
import { catalogue, describeGame, gameChoices } from "../../net/catalogue.js";
import { asRefusal } from "../../net/refusal.js";
import { GameChoice } from "../../widgets/club/chooser.js";
import { narrowButton } from "../../widgets/ui/controls.js";
import { form, formValue, labelled, select } from "../../widgets/ui/forms.js";
import { problemNote } from "../../widgets/ui/page.js";
import { closeSheet, openSheet } from "../../widgets/ui/sheet.js";
import { attempt } from "../../widgets/ui/toast.js";
import { practisesPositions } from "./parts.js";

/** @typedef {(table: TableChoice) => unknown} ChangeTable It may throw a refusal. */

const FEWEST_PLAYERS = 2;

/** @returns {TableChoice} The table that was last chosen on the desk's front page. */
export function usualTable() {
  const { options, players } = recall("desk-table", { options: {}, players: FEWEST_PLAYERS });
  return { game: recall("desk-game", catalogue().default), options, players, dead: "" };
}

/** @param {TableChoice} table */
export function keepAsUsual({ game, options, players }) {
  remember("desk-game", game);
  remember("desk-table", { options, players });
  redraw();
}

/** @param {Record<string, unknown>} options */
export function houseRulesNote(options) {
  return Object.keys(options).length > 0 && t("table.bar.house_rules");
}

/**
 * The number of players, and a button for the rest.
 * @param {TableChoice} table
 * @param {ChangeTable} change
 * @param {{hasCards: boolean}} place Without a hand there are no dead cards, and the page has its own list of games.
 */
export function tableFields(table, change, place) {
  const most = describeGame(table.game)?.max_players ?? FEWEST_PLAYERS;
  // These buttons show the table as it is, so that after a refusal none claims another.
  const counts = times(most - FEWEST_PLAYERS + 1, (step) => {
    const players = FEWEST_PLAYERS + step;
    const onclick = () => attempt(Promise.resolve(change({ ...table, players })));
    return h("button", { type: "button", "aria-pressed": players === table.players, onclick }, players);
  });
  const label = t("desk.ranking.players");
  return h(
    "div.table-fields",
    {},
    h("div.player-count", { role: "group", "aria-label": label }, h("small", { "aria-hidden": true }, label), counts),
    narrowButton(t("desk.table.rules"), () => openRules(table, change, place), {
      class: houseRulesNote(table.options) && "changed",
    }),
  );
}

/**
 * @param {TableChoice} table
 * @param {ChangeTable} change
 * @param {{hasCards: boolean}} place
 */
function openRules(table, change, { hasCards }) {
  let choice = new GameChoice(table);
  let problem = "";
  /** @param {HTMLFormElement} element */
  const submit = async (element) => {
    try {
      const { game, options } = choice.chosen;
      await change({ ...table, game, options: unlikeProfile(game, options), dead: formValue(element, "dead") });
      if (element.isConnected) closeSheet();
    } catch (error) {
      problem = asRefusal(error).message;
      redraw();
    }
  };
  const picker = () =>
    select({
      name: "game",
      label: t("common.game"),
      options: gameChoices().filter(([game]) => !practisesPositions(game)),
      chosen: choice.chosen.game,
      choose: (game) => {
        choice = new GameChoice({ game });
        redraw();
      },
    });
  const deadField = [
    labelled(
      t("desk.table.dead"),
      h("input", { name: "dead", value: table.dead, autocapitalize: "off", autocomplete: "off", maxlength: 200 }),
    ),
    h("small", {}, t("desk.table.dead_note", { example: "As 7d" })),
  ];
  openSheet(t("desk.table.rules"), () =>
    form(
      t("desk.table.apply"),
      submit,
      hasCards && [picker(), deadField],
      h("div", { mounted: unfold }, choice.houseOptions()),
      problemNote(problem),
    ),
  );
}

/**
 * The chooser folds its house options away, but here they are what was asked for.
 * @param {HTMLElement} element
 */
function unfold(element) {
  element.querySelector("details")?.setAttribute("open", "");
}

/**
 * An option that was changed and changed back is no house rule.
 * @param {string} game
 * @param {Record<string, unknown>} options
 */
function unlikeProfile(game, options) {
  /** @type {Record<string, unknown>} */
  const standard = { ...describeGame(game)?.rules };
  const changed = Object.entries(options).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(standard[name]),
  );
  return Object.fromEntries(changed);
}

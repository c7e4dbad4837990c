// A rules card, written from the rules that the table really plays by.

/** @import { Rules } from "../../net/wire.js" */
/** @import { RulesStep } from "../../games/family.js" */
import { familyOf, jokersOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { catalogue } from "../../net/catalogue.js";
import { faces } from "../ui/cards.js";
import { primary } from "../ui/controls.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @type {RulesStep} */
const JOKERS_STEP = { title: t("rules.jokers.title"), paragraphs: [t("rules.jokers.text")] };

/** @param {{rules: Rules, options?: object} | null} [table] Without one, the card is for the default game. */
export function openHelp(table) {
  openSheet(t("common.how_to_play"), () => {
    const rules = table?.rules ?? catalogue().games[catalogue().default].rules;
    return [
      table?.options && h("p.warning", {}, t("play.help.house_rules")),
      h("ol.steps", {}, stepsOf(rules).map(stepView)),
      primary(t("play.help.done"), closeSheet),
    ];
  });
}

/** @param {Rules} rules */
function stepsOf(rules) {
  const steps = familyOf(rules).rulesCard(rules);
  return jokersOf(rules).length ? [...steps, JOKERS_STEP] : steps;
}

/** @param {RulesStep} step */
function stepView({ title, paragraphs, example }) {
  const text = paragraphs.map((paragraph) => h("p.rule", {}, paragraph));
  return h("li", {}, h("h3", {}, title), text, example && exampleView(example));
}

/** @param {NonNullable<RulesStep["example"]>} example */
function exampleView({ groups, lit }) {
  /** @param {string} card */
  const lighting = (card) => ({ class: lit && (lit.includes(card) ? "lit" : "dim") });
  const pictures = groups.map((cards) => faces(cards, lighting));
  return h("div.example", {}, pictures);
}

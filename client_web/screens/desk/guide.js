// The strategy guide: rules of thumb for the standard Taiwanese game, each with examples and a drill.

/** @import { Screen } from "../screen.js" */
/** @import { GuideRule } from "./guide-rules.js" */
import { makeRows } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { deskRoute } from "../../lib/routes.js";
import { decimal } from "../../text/formats.js";
import { setView } from "../../widgets/ui/cards.js";
import { button, item } from "../../widgets/ui/controls.js";
import { icon } from "../../widgets/ui/icons.js";
import { bar, quiet, section } from "../../widgets/ui/page.js";
import { GUIDE_COST, GUIDE_ROUTE, GUIDE_RULES } from "./guide-rules.js";
import { BACK_TO_DESK } from "./parts.js";

/** @returns {Screen} */
export function guideScreen() {
  return { view: guidePage, title: () => t("desk.guide.title") };
}

/** The way to the guide, for the desk's front page. */
export function guideLink() {
  const label = [h("b", {}, t("desk.guide.title")), h("small", {}, t("desk.guide.link"))];
  return h("div.box.list", {}, item("check", label, GUIDE_ROUTE, icon("next")));
}

function guidePage() {
  const { hands, points, margin } = GUIDE_COST;
  const cost = t("desk.guide.cost.text", { hands, points: decimal(points, 3), margin: decimal(margin, 3) });
  return [
    bar({ back: BACK_TO_DESK, title: t("desk.guide.title") }),
    h(
      "main.page",
      {},
      section(t("desk.guide.how.title"), h("p", {}, t("desk.guide.how.text")), quiet(cost)),
      GUIDE_RULES.map((rule, index) => ruleSection(rule, index + 1)),
      section(t("desk.guide.tie.title"), h("p", {}, t("desk.guide.tie.text"))),
      section(t("desk.guide.assumes.title"), h("p", {}, t("desk.guide.assumes.text"))),
    ),
  ];
}

/**
 * @param {GuideRule} rule
 * @param {number} number
 */
function ruleSection({ name, title, text, examples }, number) {
  return h(
    "section.box.guide-rule",
    { key: name },
    h("h2", {}, t("desk.guide.numbered", { number, title })),
    h("p", {}, text),
    h("div.examples", {}, examples.map(exampleView)),
    button(t("desk.guide.drill", { number }), deskRoute("drill", `guide-${name}`)),
  );
}

/**
 * @param {string} set
 * @param {number} index
 */
function exampleView(set, index) {
  const rows = set.split(" / ").map((row) => row.split(" "));
  return setView(
    makeRows((_, row) => rows[row]),
    { captions: index === 0 },
  );
}

// What the desk's two kinds of practice draw alike.

/** @import { Child } from "../../lib/dom.js" */
import { familyOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { describeGame } from "../../net/catalogue.js";
import { actions } from "../../widgets/ui/controls.js";
import { panel, stack } from "../../widgets/ui/page.js";

export const BACK_TO_DESK = { label: t("desk.title"), to: "#/p" };

/** @param {string} game */
export function practisesPositions(game) {
  const rules = describeGame(game)?.rules;
  return rules !== undefined && familyOf(rules).practice.kind === "position";
}

/**
 * The solver's findings, which scroll above some buttons. A wide screen has the two parts side by side.
 * @param {{verdict: Child, list?: Child}} findings
 * @param {Child} buttons
 */
export function findingsView({ verdict, list }, buttons) {
  const findings = h("div.findings", { tabindex: 0 }, stack(verdict), stack(list));
  return h("main.average", {}, findings, panel(t("desk.next"), actions(buttons)));
}

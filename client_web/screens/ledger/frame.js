// What goes around a ledger page: the bar, and for a tab the other tabs and the period.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Screen } from "../screen.js" */
/** @import { Ledger } from "./ledger.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { clubRoute, ledgerRoute } from "../../lib/routes.js";
import { iconButton } from "../../widgets/ui/controls.js";
import { backOr, bar } from "../../widgets/ui/page.js";
import { periodPart } from "./period.js";
import { periodPicker } from "./period-picker.js";
import { openTools } from "./tools.js";

const TABS = {
  standings: t("common.standings"),
  nights: t("ledger.tab.nights"),
  hands: t("ledger.tab.hands"),
  skill: t("ledger.tab.skill"),
};

/**
 * @param {Ledger} ledger
 * @param {() => Child} body
 * @returns {Screen}
 */
export function tabScreen(ledger, body) {
  const { club } = ledger;
  const back = { label: t("ledger.back_to_club"), to: clubRoute(club) };
  const view = () => [
    bar({ back, title: t("common.ledger"), note: club.view?.name }, toolsButton(ledger)),
    h("main.page.ledger", {}, h("div.ledger-head", {}, tabLinks(ledger), periodPicker(ledger)), body()),
  ];
  return { view, title: () => t("common.ledger") };
}

/**
 * A page that is reached from the tabs, and leads back to them.
 * @param {Ledger} ledger
 * @param {string} title
 * @param {Child[]} content
 */
export function innerPage(ledger, title, ...content) {
  const { club } = ledger;
  const back = { label: t("common.ledger"), to: backOr(ledgerRoute(club, "standings")) };
  return [bar({ back, title, note: club.view?.name }, toolsButton(ledger)), h("main.page.ledger", {}, content)];
}

/** @param {Ledger} ledger */
function toolsButton(ledger) {
  return iconButton("menu", t("ledger.tools.open"), () => openTools(ledger));
}

/** @param {Ledger} ledger */
function tabLinks({ club, page, query }) {
  const links = Object.entries(TABS).map(([tab, label]) =>
    h("a", { href: ledgerRoute(club, tab, periodPart(query)), "aria-current": tab === page ? "page" : null }, label),
  );
  return h("nav.tabs", {}, links);
}

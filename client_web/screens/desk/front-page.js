// The practice desk's front page: the trainer, lessons, and hands to try again.

/** @import { Mistake } from "../../net/wire.js" */
/** @import { LiveQuery } from "../../net/live-query.js" */
/** @import { SolverClient } from "./solver-client.js" */
import { sorted } from "../../games/cards.js";
import { cardsToPlaceIn } from "../../games/notation.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { retryRoute } from "../../lib/routes.js";
import { recall } from "../../lib/store.js";
import { gameChoices, gameTitle } from "../../net/catalogue.js";
import { signedDecimal } from "../../text/formats.js";
import { faces } from "../../widgets/ui/cards.js";
import { actions, button, item, list, primary } from "../../widgets/ui/controls.js";
import { select } from "../../widgets/ui/forms.js";
import { icon } from "../../widgets/ui/icons.js";
import { bar, quiet, section, stack } from "../../widgets/ui/page.js";
import { openSheet } from "../../widgets/ui/sheet.js";
import { handRoute, newHand } from "./address.js";
import { guideLink } from "./guide.js";
import { LEAKS_ROUTE } from "./leaks/kinds.js";
import { LESSONS } from "./lessons.js";
import { recentSection } from "./library/recent.js";
import { practisesPositions } from "./parts.js";
import { progressView } from "./progress.js";
import { keepAsUsual, tableFields, usualTable } from "./table-choice.js";
import { Typing } from "./typing.js";

const MISTAKES_SHOWN = 10;

/**
 * @param {SolverClient} solver
 * @param {LiveQuery<"mistakes">[]} mistakeQueries One for each of this device's clubs.
 */
export function frontPage(solver, mistakeQueries) {
  const lessons = Object.entries(LESSONS).map(([id, { title }]) =>
    item("help", title, `#/p/lesson/${id}`, icon("next")),
  );
  return [
    bar({ back: { label: t("common.home"), to: "#/" }, title: t("desk.title") }),
    h(
      "main.page.columns",
      {},
      stack(trainerSection(solver), guideLink(), section(t("desk.lessons"), list(lessons))),
      stack(leaksLink(), recentSection(), mistakesSection(mistakeQueries)),
    ),
  ];
}

/** @param {SolverClient} solver */
function trainerSection(solver) {
  const table = usualTable();
  const picker = select({
    name: "game",
    label: t("common.game"),
    options: gameChoices(),
    chosen: table.game,
    choose: (game) => keepAsUsual({ ...table, game, options: {} }),
  });
  const openTyping = () => {
    const typing = new Typing(solver, newHand(table, recall("desk-text", "")));
    openSheet(t("desk.typing.title"), () => typing.view());
  };
  const buttons = actions(
    button(t("desk.typing.title"), openTyping),
    primary(t("desk.random_hand"), () => location.assign(handRoute(newHand(table)))),
  );
  const fields = !practisesPositions(table.game) && tableFields(table, keepAsUsual, { hasCards: false });
  return section(t("desk.trainer"), progressView(), picker, fields, buttons);
}

function leaksLink() {
  const label = [h("b", {}, t("desk.leaks.title")), h("small", {}, t("desk.leaks.about"))];
  return h("div.box.list", {}, item("standings", label, LEAKS_ROUTE, icon("next")));
}

/** @param {LiveQuery<"mistakes">[]} queries */
function mistakesSection(queries) {
  const mistakes = queries.flatMap((query) => {
    const reply = query.club.status === "in" ? query.get({}) : null;
    if (reply?.pending) query.askAgainSoon();
    return reply?.mistakes ?? [];
  });
  const items = mistakes
    .sort((a, b) => b.lost - a.lost)
    .slice(0, MISTAKES_SHOWN)
    .map(mistakeItem);
  const content = items.length ? [quiet(t("desk.mistakes.measure")), list(items)] : quiet(t("desk.mistakes.none"));
  return section(t("desk.mistakes.title"), content);
}

/** @param {Mistake} mistake */
function mistakeItem({ game, text, lost, options, players }) {
  const label = h("span.shelf", {}, faces(sorted(cardsToPlaceIn(text))), h("small", {}, gameTitle(game)));
  return item(null, label, retryRoute(game, text, { options, players }), h("b.lost.points", {}, signedDecimal(-lost)));
}

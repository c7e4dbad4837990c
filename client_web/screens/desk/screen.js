// The practice desk: its front page, or one hand.

/** @import { HandAddress } from "./address.js" */
/** @import { Screen } from "../screen.js" */
import { t } from "../../lib/language.js";
import { catalogue } from "../../net/catalogue.js";
import { LiveQuery } from "../../net/live-query.js";
import { offlineBanner } from "../../widgets/ui/page.js";
import { newHand, readAddress } from "./address.js";
import { DealPractice } from "./deal-practice.js";
import { drillScreen } from "./drills/drill.js";
import { frontPage } from "./front-page.js";
import { guideScreen } from "./guide.js";
import { leaksScreen } from "./leaks/page.js";
import { LESSONS } from "./lessons.js";
import { libraryScreen } from "./library/page.js";
import { saveScreen } from "./library/save-page.js";
import { practisesPositions } from "./parts.js";
import { PositionPractice } from "./position-practice.js";
import { SolverClient } from "./solver-client.js";

const WARM_UP = { cards: ["2c", "3c", "4c", "5c", "6c", "7c", "8c"], samples: 2 };

/**
 * @param {string} [game] Or `lesson`, `guide`, `leaks`, `drill`, `library` or `save`.
 * @param {string} [text] Cards, a deal, a position, a lesson's id, or a drill's topic.
 * @param {string} [query] The rest of a deal: its table, and the seed of the cards that were not typed.
 * @returns {Screen}
 */
export function open(game, text = "", query = "") {
  if (game === "guide") return guideScreen();
  const solver = new SolverClient();
  if (game === "library") return libraryScreen(solver);
  if (game === "save") return saveScreen(solver, text);
  if (game === "leaks") return leaksScreen(solver);
  if (game === "drill") return drillScreen(solver, text);
  return game ? practiceScreen(solver, readAddress(game, text, query)) : frontScreen(solver);
}

/**
 * @param {SolverClient} solver
 * @returns {Screen}
 */
function frontScreen(solver) {
  // A solver takes a second to start, which it can spend while the player reads this page.
  solver.ask("solve", WARM_UP).catch(() => {});
  const mistakes = solver.clubs.map((club) => new LiveQuery(club, "mistakes"));
  return { view: () => frontPage(solver, mistakes), title: () => t("desk.title") };
}

/**
 * @param {SolverClient} solver
 * @param {HandAddress} hand
 * @returns {Screen}
 */
function practiceScreen(solver, hand) {
  const practice = startPractice(solver, hand);
  return {
    view: () => [practice.view(), offlineBanner(solver.anonymous.cutOff)],
    title: () => t("desk.practice"),
    close: () => practice.close(),
  };
}

/**
 * @param {SolverClient} solver
 * @param {HandAddress} hand
 */
function startPractice(solver, hand) {
  const { game, text } = hand;
  if (game === "lesson") {
    const lesson = Object.hasOwn(LESSONS, text) ? LESSONS[text] : undefined;
    return new DealPractice(solver, newHand({ game: catalogue().default }, lesson?.deal ?? text), { lesson });
  }
  // A deal also shows the server's refusal of a game that does not exist.
  return practisesPositions(game) ? new PositionPractice(solver, hand) : new DealPractice(solver, hand);
}

// One decision in a game without boards: make the move, and have it graded.

/** @import { HandAddress } from "./address.js" */
/** @import { PracticePosition, Ranked, Rules, SeatView, Suggestion } from "../../net/wire.js" */
/** @import { SolverClient } from "./solver-client.js" */
import { cardsIn, sameRows } from "../../games/cards.js";
import { familyOf, layoutOf, rowRules } from "../../games/families.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { deskRoute } from "../../lib/routes.js";
import { gameTitle } from "../../net/catalogue.js";
import { decimal } from "../../text/formats.js";
import { dotted } from "../../text/words.js";
import { Appraiser } from "../../widgets/play/appraiser.js";
import { Draft } from "../../widgets/play/draft.js";
import { emblem, felt, seatRows } from "../../widgets/play/felt.js";
import { setter } from "../../widgets/play/setter.js";
import { moveView, openSuggestions } from "../../widgets/play/suggest.js";
import { avatar, NO_ROSTER } from "../../widgets/ui/avatar.js";
import { button, narrowButton, primary } from "../../widgets/ui/controls.js";
import { bar, panel, quiet, waitingPage } from "../../widgets/ui/page.js";
import { attempt } from "../../widgets/ui/toast.js";
import { newHand, showAddress } from "./address.js";
import { gradeBox } from "./grade.js";
import { saveButtons } from "./library/star.js";
import { BACK_TO_DESK, findingsView } from "./parts.js";
import { positionView } from "./position-view.js";
import { claimFirstTry, recordLoss } from "./progress.js";
import { houseRulesNote } from "./table-choice.js";
import { Unopened } from "./unopened.js";

/**
 * @typedef {PracticePosition & {draft: Draft}} Position
 * @typedef {Ranked & {played: Suggestion}} Graded
 */

// Anything less would be shown as 0.00.
const SMALLEST_LOSS = 0.005;

export class PositionPractice {
  /** @type {Position | null} */
  #position = null;
  /** @type {Graded | null} */
  #graded = null;
  /** @type {Unopened | null} */
  #unopened = null;
  #isClosed = false;

  /**
   * @param {SolverClient} solver
   * @param {HandAddress} hand Its text is a position, or empty for a random one.
   */
  constructor(solver, hand) {
    this.solver = solver;
    this.appraiser = new Appraiser(solver.anonymous);
    this.#deal(hand);
  }

  close() {
    this.#isClosed = true;
    this.#position = null;
  }

  view() {
    const position = this.#position;
    if (!position) return this.#unopened?.view() ?? waitingPage(t("desk.dealing"));
    const head = bar(
      {
        back: BACK_TO_DESK,
        title: gameTitle(position.game),
        note: dotted(t("desk.practice"), houseRulesNote(position.options)),
      },
      saveButtons({ game: position.game, position: position.text }),
    );
    const main = this.#graded ? this.#gradeView(position, this.#graded) : this.#settingView(position);
    return h("div.stage.desk", {}, head, h("div"), main);
  }

  /** @param {Position} position */
  #settingView(position) {
    const { game, rules, text, draft, view } = position;
    const suggest = () => {
      // A move that was suggested is no longer a first try.
      claimFirstTryOf(view);
      openSuggestions(this.solver.ask("rank", { text }), draft);
    };
    const buttons = [
      narrowButton(t("desk.position.suggest"), suggest),
      primary(t("desk.position.grade"), () => attempt(this.#grade(position)), { disabled: !draft.complete }),
    ];
    const gone = [...view.discards, ...view.table.flatMap((seat) => cardsIn(seat.rows))];
    const appraisal = this.appraiser.appraise(rules, draft.rowsAfterMove, gone);
    const seats = rivalSeats(rules, view);
    return h(
      "main.play",
      {},
      felt({ seats, centre: seats.length === 0 && emblem(gameTitle(game)) }),
      panel(t("desk.your_hand"), setter(draft, rowRules(rules), buttons, appraisal)),
    );
  }

  /**
   * @param {Position} position
   * @param {Graded} graded
   */
  #gradeView(position, graded) {
    const { game, options, rules, view } = position;
    const { moves, played } = graded;
    const shown = moves.some((move) => sameRows(move, played)) ? moves : [...moves, played];
    const list = shown.map((move) =>
      sameRows(move, played)
        ? h("div.move.mine", {}, moveView(move, t("desk.position.yours")))
        : h("div.move", {}, moveView(move)),
    );
    const verdict = [
      gradeBox(lossOf(graded), familyOf(rules).practice.gradeScale, explainLoss(graded), t("desk.position.note")),
      positionView(rules, view, played, moves[0]),
    ];
    const tryAgain = () => {
      this.#graded = null;
      redraw();
    };
    return findingsView({ verdict, list: [list, hasInterval(graded) && quiet(t("desk.position.method"))] }, [
      button(t("common.try_again"), tryAgain),
      primary(t("desk.next_hand"), () => this.#deal(newHand({ game, options }))),
    ]);
  }

  /** @param {HandAddress} hand */
  async #deal(hand) {
    this.#position = null;
    this.#graded = null;
    redraw();
    try {
      const position = await this.solver.ask("position", { game: hand.game, text: hand.text, options: hand.options });
      if (this.#isClosed) return;
      if (hand.retry) claimFirstTryOf(position.view);
      const { cards, placed, to_place: count } = position.view;
      const draft = new Draft({ cards, sizes: layoutOf(position.rules).row_sizes, placed, count }, [], redraw);
      this.#position = { ...position, draft };
      if (!hand.text) showAddress(deskRoute(position.game, position.text));
    } catch (error) {
      this.#unopened = new Unopened(this.solver, hand, t("desk.position.problem"), error);
    }
    redraw();
  }

  /** @param {Position} position */
  async #grade(position) {
    const { rules, text, view, draft } = position;
    const { played, ...ranked } = await this.solver.ask("rank", { text, played: draft.move });
    if (position !== this.#position || !played) return;
    this.#graded = { ...ranked, played };
    if (claimFirstTryOf(view)) recordLoss(lossOf(this.#graded) / familyOf(rules).practice.gradeScale);
    redraw();
  }
}

/** @param {SeatView} view */
function claimFirstTryOf({ cards, placed }) {
  return claimFirstTry(cards, cardsIn(placed));
}

/** @param {Graded} graded */
function gapOf({ moves, played }) {
  return moves[0].ev - played.ev;
}

/** @param {Graded} graded */
function hasInterval({ margin }) {
  return (margin ?? 0) >= SMALLEST_LOSS;
}

/**
 * A gap that the search cannot tell from none counts as none.
 * @param {Graded} graded
 */
function lossOf(graded) {
  return gapOf(graded) < Math.max(SMALLEST_LOSS, graded.margin ?? 0) ? 0 : gapOf(graded);
}

/** @param {Graded} graded */
function explainLoss(graded) {
  if (gapOf(graded) < SMALLEST_LOSS) return t("desk.position.best");
  const points = decimal(gapOf(graded), 2);
  if (!hasInterval(graded)) return t("desk.position.gives_up", { points });
  const margin = decimal(graded.margin ?? 0, 2);
  if (lossOf(graded) === 0) return t("desk.position.too_close", { points, margin });
  return t("desk.position.gives_up_about", { points, margin });
}

/**
 * @param {Rules} rules
 * @param {SeatView} view The player's own seat is the first.
 */
function rivalSeats(rules, view) {
  return view.table.slice(1).map(({ rows, hidden: inFantasyland }, index) => {
    const rival = { player: `rival-${index}`, name: t("name.rival", { number: index + 1 }) };
    const cards = seatRows(rows, layoutOf(rules).row_sizes, { restFaceDown: inFantasyland });
    return {
      ...rival,
      avatar: avatar(NO_ROSTER, rival),
      status: inFantasyland && t("desk.position.fantasyland"),
      cards,
    };
  });
}

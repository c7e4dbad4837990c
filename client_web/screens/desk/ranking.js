// What is best on average: the solver's ranking, which sharpens for as long as it is on show.

/** @import { PracticeDeal, RankedSet, Rows, Solved } from "../../net/wire.js" */
/** @import { SolverClient } from "./solver-client.js" */
import { sameRows } from "../../games/cards.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { asRefusal } from "../../net/refusal.js";
import { decimal, percent, signedDecimal } from "../../text/formats.js";
import { dotted } from "../../text/words.js";
import { setView } from "../../widgets/ui/cards.js";
import { button } from "../../widgets/ui/controls.js";
import { problemNote, quiet } from "../../widgets/ui/page.js";
import { gradeBox } from "./grade.js";
import { leakNote } from "./leaks/kinds.js";
import { whyView } from "./why.js";

const SAMPLES = { first: 10_000, forGrading: 100_000, last: 500_000 };
/** @type {Record<string, {name: string, meaning: string}>} */
const POLICIES = {
  balanced: { name: t("desk.policy.balanced"), meaning: t("desk.policy.balanced.meaning") },
  "home-run": { name: t("desk.policy.home_run"), meaning: t("desk.policy.home_run.meaning") },
  "bottom-heavy": { name: t("desk.policy.bottom_heavy"), meaning: t("desk.policy.bottom_heavy.meaning") },
  random: { name: t("desk.policy.random"), meaning: t("desk.policy.random.meaning") },
};
const SHOWN_AT_FIRST = 5;
const STANDARD_ERRORS_IN_95_PERCENT = 1.96;

export class Ranking {
  /** @type {Solved | null} */
  #solution = null;
  #problem = "";
  #latestRun = 0;
  #showsAll = false;
  /** The first ranking, once it is sharp enough to grade by. */
  #forGrading;

  /**
   * @param {SolverClient} solver
   * @param {PracticeDeal} dealt Its opponents' cards and its boards play no part.
   * @param {string} [policy]
   */
  constructor(solver, dealt, policy = "balanced") {
    this.solver = solver;
    this.dealt = dealt;
    this.players = dealt.opponents.length + 1;
    this.policy = policy;
    this.#forGrading = this.#solve();
  }

  stop() {
    this.#latestRun += 1;
  }

  /**
   * What a set gives up to the best and its kind of mistake, or null if the solver did not get that far.
   * @param {Rows} set
   */
  async verdictOn(set) {
    const solution = await this.#forGrading;
    if (!solution) return null;
    const place = solution.sets.findIndex((each) => sameRows(each, set));
    const [{ top, middle, bottom }] = solution.sets;
    return { lost: lossOf(solution.sets[place]), best: { top, middle, bottom }, leak: solution.leaks[place] };
  }

  /** @param {Rows} mySet */
  view(mySet) {
    if (!this.#solution) {
      const verdict = this.#problem
        ? [problemNote(this.#problem), button(t("common.try_again"), () => this.#solve())]
        : quiet(t("desk.ranking.thinking"));
      return { verdict, list: this.#advancedView() };
    }
    const { samples, sets, leaks } = this.#solution;
    const { grade_scale: scale, boards } = this.dealt;
    const myPlace = sets.findIndex((each) => sameRows(each, mySet));
    const lines = sets.map((set, place) => {
      const isShown = this.#showsAll || place < SHOWN_AT_FIRST || place === myPlace;
      return isShown && rankedLine(set, place, place === myPlace, boards.length);
    });
    const showAll = () => {
      this.#showsAll = true;
      redraw();
    };
    const verdict = [
      gradeBox(lossOf(sets[myPlace]), scale, explainPlace(sets, myPlace), this.#assumptions()),
      leakNote(leaks[myPlace]),
      whyView(sets, myPlace, { players: this.players, boards: boards.length }),
    ];
    const list = [
      h("ol.ranking", {}, lines),
      !this.#showsAll && button(t("desk.ranking.show_all", { number: sets.length }), showAll),
      quiet(t("desk.ranking.method", { samples })),
      this.#problem && quiet(this.#problem),
      this.#advancedView(),
    ];
    return { verdict, list };
  }

  #assumptions() {
    const { dead } = this.dealt;
    const assumed = t("desk.ranking.assumes", { count: this.players - 1, policy: POLICIES[this.policy].name });
    return dead.length > 0 ? [assumed, " ", t("desk.ranking.assumes_dead", { count: dead.length })] : assumed;
  }

  #advancedView() {
    const choices = Object.entries(POLICIES).map(([policy, { name, meaning }]) => {
      const choose = () => {
        this.policy = policy;
        this.#solve();
      };
      const radio = h("input", { type: "radio", name: "policy", checked: policy === this.policy, onchange: choose });
      return h("label", {}, radio, h("span", {}, h("b", {}, name), h("small", {}, meaning)));
    });
    return h(
      "details.box.advanced",
      {},
      h("summary", {}, t("desk.ranking.advanced")),
      h("fieldset", {}, h("legend", {}, t("desk.ranking.policy")), choices),
    );
  }

  /** Solve three times, each sharper than the last, and give the answer to grade by. */
  async #solve() {
    this.#latestRun += 1;
    const run = this.#latestRun;
    this.#solution = null;
    this.#problem = "";
    redraw();
    if (!(await this.#solveOnce(run, SAMPLES.first))) return null;
    const forGrading = await this.#solveOnce(run, SAMPLES.forGrading);
    if (forGrading) this.#solveOnce(run, SAMPLES.last);
    return forGrading;
  }

  /**
   * @param {number} run Once a later one has begun, this one asks and shows nothing more.
   * @param {number} samples
   */
  async #solveOnce(run, samples) {
    if (run !== this.#latestRun) return null;
    try {
      const { cards, rules, dead } = this.dealt;
      const { players, policy } = this;
      const search = { cards, rules, dead, players, policy, samples };
      const solution = await this.solver.ask("solve", search, () => run === this.#latestRun);
      if (run === this.#latestRun) {
        this.#solution = solution;
        this.#problem = "";
      }
      return solution;
    } catch (error) {
      if (run === this.#latestRun) this.#problem = asRefusal(error).message;
      return null;
    } finally {
      redraw();
    }
  }
}

/** @param {RankedSet} set */
function lossOf(set) {
  return set.too_close ? 0 : set.gap;
}

/**
 * @param {RankedSet[]} sets
 * @param {number} place
 */
function explainPlace(sets, place) {
  if (place === 0) return t("desk.ranking.yours_is_best");
  const { too_close, gap } = sets[place];
  if (too_close) return t("desk.ranking.yours_is_close");
  return t("desk.ranking.yours_is_behind", { place: place + 1, all: sets.length, points: decimal(gap, 2) });
}

/**
 * @param {RankedSet} set
 * @param {number} place
 * @param {boolean} isMine
 * @param {number} boards
 */
function rankedLine(set, place, isMine, boards) {
  const number = t(isMine ? "desk.ranking.your_place" : "desk.ranking.place", { place: place + 1 });
  const rows = set.rows.map(signedDecimal).join(" / ");
  const [won, lost] = [percent(set.home_run_for, 1), percent(set.home_run_against, 1)];
  return h(
    "li",
    { key: place, class: isMine && "mine" },
    setView(set),
    h("p.value", {}, h("b", {}, signedDecimal(set.ev)), h("small", {}, `± ${margin(set.stderr)}`)),
    h(
      "small",
      {},
      h("b", {}, dotted(number, gapSentence(set, place))),
      " ",
      h("span", {}, t("desk.ranking.rows", { rows })),
      " ",
      h("span", {}, t(boards > 1 ? "desk.ranking.home_runs" : "desk.ranking.scoops", { won, lost })),
    ),
  );
}

/**
 * @param {RankedSet} set
 * @param {number} place
 */
function gapSentence({ too_close, gap, gap_stderr }, place) {
  if (place === 0) return t("desk.ranking.best");
  return too_close
    ? t("desk.ranking.close")
    : t("desk.ranking.behind", { gap: decimal(gap, 2), margin: margin(gap_stderr) });
}

/** @param {number} standardError */
function margin(standardError) {
  return decimal(STANDARD_ERRORS_IN_95_PERCENT * standardError, 2);
}

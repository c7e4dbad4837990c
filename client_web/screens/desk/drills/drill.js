// A drill: one hand after another on a topic. The device keeps the hand in play and how the others went.

/** @import { Screen } from "../../screen.js" */
/** @import { HandAddress } from "../address.js" */
/** @import { SolverClient } from "../solver-client.js" */
/** @import { Topic } from "./topics.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { times } from "../../../lib/lists.js";
import { recall, remember } from "../../../lib/store.js";
import { asRefusal } from "../../../net/refusal.js";
import { actions, button, primary } from "../../../widgets/ui/controls.js";
import { offlineBanner, problemPage, waitingPage } from "../../../widgets/ui/page.js";
import { newHand } from "../address.js";
import { DealPractice } from "../deal-practice.js";
import { asShown, isGood } from "../grade.js";
import { BACK_TO_DESK } from "../parts.js";
import { TOPICS } from "./topics.js";

/**
 * @typedef {object} DrillRecord
 * @property {HandAddress | null} hand Null once it has been graded.
 * @property {number[]} costs Oldest first.
 */

const ROUND = 10;

/**
 * @param {SolverClient} solver
 * @param {string} id
 * @returns {Screen}
 */
export function drillScreen(solver, id) {
  const topic = TOPICS.get(id);
  const title = () => t("desk.drill.title");
  if (!topic) {
    const back = button(BACK_TO_DESK.label, BACK_TO_DESK.to);
    return { view: () => problemPage(title(), t("error.unknown_topic"), back), title };
  }
  const drill = new Drill(solver, id, topic);
  return { view: () => [drill.view(), offlineBanner(solver.anonymous.cutOff)], title, close: () => drill.close() };
}

export class Drill {
  /** @type {DealPractice | null} */
  #practice = null;
  #problem = "";
  /** Only the hand that was last asked for is shown. */
  #latestRequest = 0;
  #solver;
  #id;

  /**
   * @param {SolverClient} solver
   * @param {string} id
   * @param {Topic} topic
   */
  constructor(solver, id, topic) {
    this.#solver = solver;
    this.#id = id;
    this.topic = topic;
    const { hand } = this.#record;
    if (hand) this.#open(hand);
    else this.dealNext();
  }

  close() {
    this.#latestRequest += 1;
    this.#practice?.close();
    this.#practice = null;
  }

  view() {
    if (this.#practice) return this.#practice.view();
    if (!this.#problem) return waitingPage(t("desk.dealing"));
    const { label, to } = this.topic.back;
    const retry = primary(t("common.try_again"), () => this.dealNext());
    return problemPage(this.topic.name, this.#problem, actions(button(label, to), retry));
  }

  /** A mark for each of the latest hands, and their count beside that of the round before. */
  progressView() {
    const results = this.#record.costs.map(isGood);
    const [latest, before] = [results.slice(-ROUND), results.slice(0, -ROUND)];
    const marks = times(ROUND, (at) => h("i", { class: at < latest.length && (latest[at] ? "right" : "wrong") }));
    return h(
      "div.drill-progress",
      {},
      h("p", {}, progressSentence(latest, before)),
      h("span", { "aria-hidden": true }, marks),
    );
  }

  /**
   * Another tab may have had the same hand graded already.
   * @param {HandAddress} graded
   * @param {number} cost
   */
  record(graded, cost) {
    const { hand, costs } = this.#record;
    if (hand?.seed !== graded.seed) return;
    this.#record = { hand: null, costs: [...costs, asShown(cost)].slice(-2 * ROUND) };
    redraw();
  }

  async dealNext() {
    this.close();
    const request = this.#latestRequest;
    this.#problem = "";
    redraw();
    try {
      const { game, cards } = await this.#solver.ask("drill", { topic: this.#id });
      if (request !== this.#latestRequest) return;
      const hand = newHand({ game }, cards.join(" "));
      this.#record = { ...this.#record, hand };
      this.#open(hand);
    } catch (error) {
      this.#problem = asRefusal(error).message;
      redraw();
    }
  }

  /** @param {HandAddress} hand */
  #open(hand) {
    this.#practice = new DealPractice(this.#solver, hand, { drill: this });
  }

  /** @returns {DrillRecord} */
  get #record() {
    return recall(`drill:${this.#id}`, { hand: null, costs: [] });
  }

  set #record(record) {
    remember(`drill:${this.#id}`, record);
  }
}

/**
 * @param {boolean[]} latest
 * @param {boolean[]} before
 */
function progressSentence(latest, before) {
  if (latest.length === 0) return t("desk.drill.first");
  if (before.length < ROUND) {
    const all = [...before, ...latest];
    return t("desk.drill.progress", { right: countRight(all), count: all.length });
  }
  return t("desk.drill.progress_and_earlier", { right: countRight(latest), count: ROUND, earlier: countRight(before) });
}

/** @param {boolean[]} results */
function countRight(results) {
  return results.filter(Boolean).length;
}

// One hand in a game with boards: set it, see these boards, see the average, and set it again.

/** @import { PracticeDeal, Rows } from "../../net/wire.js" */
/** @import { Drill } from "./drills/drill.js" */
/** @import { Lesson } from "./lessons.js" */
/** @import { SolverClient } from "./solver-client.js" */
/** @import { HandAddress, TableChoice } from "./address.js" */
import { BOARD_SIZE, cardsIn } from "../../games/cards.js";
import { layoutOf, rowRules } from "../../games/families.js";
import { formatDeal } from "../../games/notation.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { gameTitle } from "../../net/catalogue.js";
import { strangerId } from "../../net/players.js";
import { ROW_WORDS } from "../../text/cards.js";
import { signed } from "../../text/formats.js";
import { dotted, listedInFull } from "../../text/words.js";
import { Draft } from "../../widgets/play/draft.js";
import { boardsView, felt } from "../../widgets/play/felt.js";
import { setter } from "../../widgets/play/setter.js";
import { showdownFelt } from "../../widgets/showdown/felt.js";
import { showdownPanel } from "../../widgets/showdown/results.js";
import { Showdown } from "../../widgets/showdown/showdown.js";
import { NO_ROSTER } from "../../widgets/ui/avatar.js";
import { backs, faces } from "../../widgets/ui/cards.js";
import { button, primary } from "../../widgets/ui/controls.js";
import { bar, panel, waitingPage } from "../../widgets/ui/page.js";
import { attempt } from "../../widgets/ui/toast.js";
import { handRoute, newHand, showAddress } from "./address.js";
import { recordPracticeSet } from "./leaks/practice-sets.js";
import { savedDeal } from "./library/hand.js";
import { keepFirstSet, saveButtons } from "./library/star.js";
import { BACK_TO_DESK, findingsView } from "./parts.js";
import { claimFirstTry, recordLoss } from "./progress.js";
import { Ranking } from "./ranking.js";
import { houseRulesNote, tableFields } from "./table-choice.js";
import { Unopened } from "./unopened.js";

/**
 * @typedef {PracticeDeal & {hand: HandAddress, draft: Draft, ranking: Ranking}} Deal
 * @typedef {"setting" | "boards" | "average"} Stage
 */

// The server is given seat numbers for names, so that the players' ids are the same in every language.
const ME = strangerId("0");

export class DealPractice {
  /** @type {Deal | null} */
  #deal = null;
  /** @type {Showdown | null} */
  #latestTry = null;
  /** @type {Stage} */
  #stage = "setting";
  /** @type {Unopened | null} */
  #unopened = null;
  /** Only the deal that was last asked for is shown. */
  #latestRequest = 0;

  /**
   * @param {SolverClient} solver
   * @param {HandAddress} hand
   * @param {{lesson?: Lesson, drill?: Drill}} [partOf]
   */
  constructor(solver, hand, { lesson, drill } = {}) {
    this.solver = solver;
    this.lesson = lesson;
    this.drill = drill;
    this.#startDeal(hand);
  }

  close() {
    this.#latestRequest += 1;
    this.#stop();
  }

  view() {
    const deal = this.#deal;
    if (!deal) return this.#unopened?.view() ?? waitingPage(t("desk.dealing"));
    const note = dotted(gameTitle(deal.game), houseRulesNote(deal.options));
    const topic = this.drill?.topic;
    const head = bar(
      { back: topic?.back ?? BACK_TO_DESK, title: topic?.name ?? this.lesson?.title ?? t("desk.practice"), note },
      saveButtons(savedDeal(deal)),
    );
    const table = this.drill?.progressView() ?? (!this.lesson && this.#tableFields(deal));
    if (this.#stage === "setting" || !this.#latestTry)
      return h("div.stage.desk", {}, head, h("div.desk-tools", {}, table), this.#settingView(deal));

    const tabs = h(
      "nav.tabs",
      {},
      this.#tab("boards", t("desk.deal.these_boards")),
      this.#tab("average", t("desk.deal.on_average")),
    );
    const main = this.#stage === "average" ? this.#averageView(deal) : this.#boardsView(deal, this.#latestTry);
    return h("div.stage.desk", {}, head, h("div.desk-tools", {}, tabs, this.#stage === "average" && table), main);
  }

  /** @param {Deal} deal */
  #tableFields(deal) {
    const table = { ...tableOf(deal), dead: deal.dead.join(" ") };
    return tableFields(table, (chosen) => this.#changeTable(deal, chosen), { hasCards: true });
  }

  /** @param {Deal} deal */
  #settingView(deal) {
    const { rules, boards, draft } = deal;
    const hasSeenBoards = this.#latestTry !== null;
    const hint = this.lesson?.before ?? this.drill?.topic.advice;
    const centre = [
      hint && !hasSeenBoards && h("p.note", {}, hint),
      // A small phone has no room for both a drill's advice and the backs of cards.
      (hasSeenBoards || !this.drill) &&
        boardsView(boards.map((board) => (hasSeenBoards ? faces(board) : backs(BOARD_SIZE)))),
      deal.dead.length > 0 && h("div.dead-cards", {}, h("small", {}, t("desk.table.dead")), faces(deal.dead)),
    ];
    const reveal = primary(t("desk.deal.reveal"), () => attempt(this.#reveal(deal)), { disabled: !draft.complete });
    return h(
      "main.play",
      {},
      felt({ seats: [], centre }),
      panel(t("desk.your_hand"), setter(draft, rowRules(rules), reveal)),
    );
  }

  /** @param {Deal} deal */
  #averageView(deal) {
    const { verdict, list } = deal.ranking.view(deal.draft.move);
    const reminder = this.drill?.topic.reminder;
    const note = reminder && h("p.box.guide-reminder", {}, reminder);
    return findingsView({ verdict: [note, verdict], list }, this.#nextButtons(deal));
  }

  /**
   * @param {Deal} deal
   * @param {Showdown} showdown
   */
  #boardsView(deal, showdown) {
    const isOnSummary = showdown.done && !showdown.cell;
    const remark = showdown.previousTry ? whatChanged(showdown, showdown.previousTry) : this.lesson?.after;
    return h(
      "main.play",
      {},
      showdownFelt(showdown, NO_ROSTER),
      panel(
        t("desk.deal.results"),
        isOnSummary && remark && h("p.remark", {}, remark),
        showdownPanel(showdown, this.#nextButtons(deal)),
      ),
    );
  }

  /**
   * @param {Stage} stage
   * @param {string} label
   */
  #tab(stage, label) {
    const current = stage === this.#stage ? "page" : null;
    return h("button", { type: "button", "aria-current": current, onclick: () => this.#goTo(stage) }, label);
  }

  /** @param {Deal} deal */
  #nextButtons(deal) {
    return [
      button(t("desk.deal.rearrange"), () => this.#goTo("setting")),
      this.lesson
        ? primary(t("desk.deal.done"), BACK_TO_DESK.to)
        : primary(t("desk.next_hand"), () => this.#dealNext(deal)),
    ];
  }

  /** @param {Deal} deal */
  #dealNext(deal) {
    return this.drill ? this.drill.dealNext() : this.#startDeal(newHand(tableOf(deal)));
  }

  /** @param {Stage} stage */
  #goTo(stage) {
    if (this.#latestTry && !this.#latestTry.done) this.#latestTry.skip();
    this.#stage = stage;
    redraw();
  }

  #stop() {
    this.#latestTry?.stop();
    this.#deal?.ranking.stop();
  }

  /** @param {HandAddress} hand */
  async #startDeal(hand) {
    this.#stop();
    this.#deal = null;
    this.#latestTry = null;
    this.#stage = "setting";
    redraw();
    const request = ++this.#latestRequest;
    try {
      const dealt = await this.solver.deal(hand);
      if (request !== this.#latestRequest) return;
      if (hand.retry) claimFirstTry(dealt.cards);
      const draft = new Draft(
        { cards: dealt.cards, sizes: layoutOf(dealt.rules).row_sizes },
        hand.unplayed ? [] : cardsIn(dealt.played),
        redraw,
      );
      draft.restore([...new Set(hand.set)]);
      const text = hand.text || dealt.cards.join(" ");
      this.#show({
        ...dealt,
        played: draft.complete ? draft.move : null,
        hand: { ...hand, text },
        draft,
        ranking: new Ranking(this.solver, dealt),
      });
    } catch (error) {
      this.#unopened = new Unopened(this.solver, hand, t("desk.deal.problem"), error);
      redraw();
    }
  }

  /**
   * The same cards at another table. The score and the ranking change together, or after a refusal not at all.
   * @param {Deal} deal
   * @param {TableChoice} table
   */
  async #changeTable(deal, table) {
    const request = ++this.#latestRequest;
    const hand = { ...deal.hand, ...table, override: true };
    const dealt = await this.solver.deal(hand);
    const rescored = this.#stage === "setting" ? null : await this.#score(dealt, deal.draft.move);
    if (request !== this.#latestRequest) return;
    this.#stop();
    this.#latestTry = rescored;
    this.#show({
      ...dealt,
      played: deal.played,
      hand,
      draft: deal.draft,
      ranking: new Ranking(this.solver, dealt, deal.ranking.policy),
    });
  }

  /** @param {Deal} deal */
  #show(deal) {
    this.#deal = deal;
    if (!this.lesson && !this.drill) showAddress(handRoute(deal.hand));
    redraw();
  }

  /**
   * @param {PracticeDeal} dealt
   * @param {Rows} mySet
   */
  async #score(dealt, mySet) {
    const { game, options, names } = dealt;
    const { result } = await this.solver.anonymous.insist("score", { text: dealText(dealt, mySet), game, options });
    const known = [t("common.you"), ...(this.lesson ? [] : names)];
    const players = result.players.map((player, seat) => ({
      ...player,
      name: known[seat] ?? t("name.rival", { number: seat }),
    }));
    return new Showdown({ ...result, players }, ME);
  }

  /** @param {Deal} deal */
  async #reveal(deal) {
    const previousTry = this.#latestTry;
    const mySet = deal.draft.move;
    const request = ++this.#latestRequest;
    const showdown = await this.#score(deal, mySet);
    if (request !== this.#latestRequest) return;
    showdown.previousTry = previousTry;
    this.#latestTry = showdown;
    this.#stage = "boards";
    this.#show({ ...deal, played: mySet, hand: { ...deal.hand, set: cardsIn(mySet) } });
    keepFirstSet(savedDeal({ ...deal, played: mySet }));

    // Later tries have seen the boards, so they are neither played out nor counted.
    if (previousTry) return;
    showdown.play(this.solver.anonymous);
    // A drill is about the set, not about these boards.
    if (this.drill) this.#goTo("average");
    if (!this.lesson) await this.#record(deal, mySet);
  }

  /**
   * A drill's hands are picked to be hard, so they are counted apart.
   * @param {Deal} deal
   * @param {Rows} mySet
   */
  async #record(deal, mySet) {
    const isFirstTry = claimFirstTry(deal.cards);
    const verdict = await deal.ranking.verdictOn(mySet);
    if (!verdict) return;
    const cost = verdict.lost / deal.grade_scale;
    if (this.drill) {
      this.drill.record(deal.hand, cost);
    } else if (isFirstTry) {
      recordLoss(cost);
      recordPracticeSet({ ...tableOf(deal), ...verdict, dead: deal.dead, played: mySet, cost });
    }
  }
}

/** @param {PracticeDeal} dealt */
function tableOf({ game, options, opponents }) {
  return { game, options, players: opponents.length + 1 };
}

/**
 * The button is marked because it decides who gets a tie's odd point.
 * @param {PracticeDeal} dealt
 * @param {Rows} mySet
 */
function dealText({ opponents, boards, button: buttonSeat }, mySet) {
  const seats = [mySet, ...opponents].map((rows, seat) => ({
    name: String(seat),
    rows,
    hasButton: seat === buttonSeat,
  }));
  return formatDeal(seats, boards);
}

/**
 * @param {Showdown} showdown
 * @param {Showdown} previousTry
 */
function whatChanged(showdown, previousTry) {
  const { pairs, boards } = showdown.result;
  const myPairs = pairs.filter((pair) => pair.a === ME);
  const changed = boards.flatMap((_, board) =>
    ROW_WORDS.filter((_, row) => myPairs.some((pair) => showdown.differsFromPreviousTry(pair, board, row))).map((row) =>
      t("desk.deal.changed_row", { board: board + 1, row }),
    ),
  );
  if (!changed.length) return t("desk.deal.unchanged");
  const before = signed(previousTry.playerOf(ME).net);
  const after = signed(showdown.playerOf(ME).net);
  return t("desk.deal.changed", { before, after, rows: listedInFull(changed) });
}

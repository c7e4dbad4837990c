// Typing a hand. The server reads it before the page changes, so that an error stays beside the text.

/** @import { HandAddress } from "./address.js" */
/** @import { SolverClient } from "./solver-client.js" */
import { familyOf } from "../../games/families.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { deskRoute } from "../../lib/routes.js";
import { remember } from "../../lib/store.js";
import { describeGame, gameTitle } from "../../net/catalogue.js";
import { asRefusal } from "../../net/refusal.js";
import { dotted } from "../../text/words.js";
import { fieldValue, form, formValue, labelled } from "../../widgets/ui/forms.js";
import { problemNote, quiet } from "../../widgets/ui/page.js";
import { handRoute, newHand } from "./address.js";
import { practisesPositions } from "./parts.js";
import { houseRulesNote } from "./table-choice.js";

const NOTATION = { spades: "s", hearts: "h", diamonds: "d", clubs: "c", example: "Ah" };

export class Typing {
  /**
   * @param {SolverClient} solver
   * @param {HandAddress} hand Its text is what the box holds at first.
   * @param {string} [problem]
   */
  constructor(solver, hand, problem = "") {
    this.solver = solver;
    this.hand = hand;
    this.problem = problem;
  }

  view() {
    const rules = describeGame(this.hand.game)?.rules;
    const box = h("textarea", {
      name: "text",
      rows: 6,
      required: true,
      autofocus: true,
      autocapitalize: "off",
      spellcheck: "false",
      "aria-invalid": Boolean(this.problem),
      value: this.hand.text,
      placeholder: rules && familyOf(rules).practice.example,
      oninput: (event) => remember("desk-text", fieldValue(event)),
    });
    return form(
      t("desk.typing.open"),
      (element) => this.#open(element),
      labelled(t("desk.typing.label"), box),
      problemNote(this.problem),
      quiet(t("desk.typing.game", { game: dotted(gameTitle(this.hand.game), houseRulesNote(this.hand.options)) })),
      quiet(t("desk.typing.notation", NOTATION)),
    );
  }

  /** @param {HTMLFormElement} element */
  async #open(element) {
    try {
      const route = await routeToTyped(this.solver, newHand(this.hand, formValue(element, "text")));
      if (element.isConnected) location.assign(route);
    } catch (error) {
      this.problem = asRefusal(error).message;
      redraw();
    }
  }
}

/**
 * The text may name a game of the other kind than the one that is chosen.
 * The address gets the server's copy of it, so that sharing a pasted hand does not share the chat around it.
 * @param {SolverClient} solver
 * @param {HandAddress} hand
 */
async function routeToTyped(solver, hand) {
  const asDeal = async () => {
    const { game, options, names, text } = await solver.deal({ ...hand, players: null });
    // A deal that has opponents says for itself how many play.
    return handRoute({ ...hand, game, options, text, players: names.length > 0 ? null : hand.players });
  };
  const asPosition = async () => {
    const { game, text } = await solver.ask("position", { game: hand.game, text: hand.text });
    return deskRoute(game, text);
  };
  const [first, second] = practisesPositions(hand.game) ? [asPosition, asDeal] : [asDeal, asPosition];
  try {
    return await first();
  } catch (error) {
    const isOtherKind = asRefusal(error).code === "cannot_model";
    return second().catch((otherError) => Promise.reject(isOtherKind ? otherError : error));
  }
}

// The page for a hand that the server would not deal. Text from a link can be corrected there.

/** @import { HandAddress } from "./address.js" */
/** @import { SolverClient } from "./solver-client.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { describeGame } from "../../net/catalogue.js";
import { asRefusal } from "../../net/refusal.js";
import { button } from "../../widgets/ui/controls.js";
import { bar, problemPage, section } from "../../widgets/ui/page.js";
import { BACK_TO_DESK } from "./parts.js";
import { Typing } from "./typing.js";

export class Unopened {
  #title;
  #problem;
  #typing;

  /**
   * @param {SolverClient} solver
   * @param {HandAddress} hand
   * @param {string} title
   * @param {unknown} error
   */
  constructor(solver, hand, title, error) {
    this.#title = title;
    this.#problem = asRefusal(error).message;
    // The rest of the address cannot be seen in the box, so it must not go on refusing the text.
    const retyped = { ...hand, players: null, dead: "" };
    this.#typing = hand.text && describeGame(hand.game) ? new Typing(solver, retyped, this.#problem) : null;
  }

  view() {
    if (!this.#typing) return problemPage(this.#title, this.#problem, button(t("desk.back"), BACK_TO_DESK.to));
    return [
      bar({ back: BACK_TO_DESK, title: t("desk.practice") }),
      h("main.page.unopened", {}, section(this.#title, this.#typing.view())),
    ];
  }
}

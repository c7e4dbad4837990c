// Starting a club, with its first table or to keep score in.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Pace } from "../../widgets/club/pace.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { prefer, prefs } from "../../lib/prefs.js";
import { scorekeeperRoute } from "../../lib/routes.js";
import { newClubId } from "../../net/enrolment.js";
import { GameChoice } from "../../widgets/club/chooser.js";
import { useClubs } from "../../widgets/club/club.js";
import { LIVE, paceFields } from "../../widgets/club/pace.js";
import { startTable } from "../../widgets/club/tables.js";
import { fieldValue, formValue, labelled, textForm } from "../../widgets/ui/forms.js";
import { quiet } from "../../widgets/ui/page.js";
import { openSheet, promptSheet } from "../../widgets/ui/sheet.js";
import { attempt } from "../../widgets/ui/toast.js";

export class NewClub {
  // One id for every try, so that a second tap after a lost reply finds the club that the first one made.
  #id = newClubId("friends");
  #game = new GameChoice();
  #pace = LIVE;
  #connectedIds;

  /** @param {string[]} connectedIds The clubs whose connections must stay open. */
  constructor(connectedIds) {
    this.#connectedIds = connectedIds;
  }

  /** For someone with no club, who need not know that they are starting one. */
  firstForm() {
    return this.#form(t("home.new_table"));
  }

  /** Another club has a name of its own, or the two could not be told apart. */
  openSheet() {
    const input = h("input", { name: "club", required: true, maxlength: 40, dir: "auto", autocomplete: "off" });
    openSheet(t("home.another_club.title"), () => [
      quiet(t("home.another_club.text")),
      this.#form(t("home.another_club.start"), labelled(t("home.another_club.name"), input)),
    ]);
  }

  openScorekeeperSheet() {
    promptSheet(t("club.keep_score"), {
      label: t("common.your_name"),
      verb: t("home.keep_score.start"),
      value: prefs.name,
      extra: [quiet(t("home.keep_score.new_club")), quiet(t("home.already_in_a_club"))],
      submit: async (name) => {
        const club = await this.#enrol(name);
        if (club) location.hash = scorekeeperRoute(club);
      },
    });
  }

  /**
   * @param {string} verb
   * @param {Child} [clubNameField]
   */
  #form(verb, clubNameField) {
    /** @param {Pace} pace */
    const setPace = (pace) => {
      this.#pace = pace;
      redraw();
    };
    return textForm({
      label: t("common.your_name"),
      verb,
      value: prefs.name,
      submit: (name, form) => this.#create(name, formValue(form, "club")),
      extra: [clubNameField, this.#game.picker(), paceFields(this.#pace, setPace), this.#game.houseOptions()],
      // Kept as it is typed, because a change of language loads the page again.
      field: { autofocus: false, oninput: (event) => prefer({ name: fieldValue(event) }) },
    });
  }

  /**
   * @param {string} name
   * @param {string} clubName Empty leaves it to the server.
   */
  async #create(name, clubName) {
    const club = await this.#enrol(name);
    if (!club) return;
    if (clubName && !(await club.ask("rename_club", { name: clubName }))) return;
    await startTable(club, { ...this.#game.chosen, ...this.#pace });
  }

  /** @param {string} name */
  async #enrol(name) {
    const [club] = useClubs([this.#id, ...this.#connectedIds]);
    if (!(await attempt(club.enrol("create", { name })))) return null;
    prefer({ name });
    return club;
  }
}

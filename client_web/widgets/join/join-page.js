// The form that an invite leads to. It shows before the server has answered, and says more once it has.

/** @import { Child } from "../../lib/dom.js" */
/** @import { ClubPlayer } from "../../net/wire.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { prefer, prefs } from "../../lib/prefs.js";
import { clubRoute } from "../../lib/routes.js";
import { recall, remember } from "../../lib/store.js";
import { gameTitle } from "../../net/catalogue.js";
import { updateMembership } from "../../net/memberships.js";
import { asRefusal } from "../../net/refusal.js";
import { ReturnRequest } from "../../net/return-request.js";
import { listed } from "../../text/words.js";
import { Club, useClubs } from "../club/club.js";
import { connected } from "../club/connected.js";
import { avatar } from "../ui/avatar.js";
import { faces } from "../ui/cards.js";
import { actions, button, primary } from "../ui/controls.js";
import { fieldValue, textForm } from "../ui/forms.js";
import { languageSwitch } from "../ui/language-switch.js";
import { offlineBanner, problemNote } from "../ui/page.js";
import { closeSheet, closingSheet, openSheet } from "../ui/sheet.js";
import { attempt, toast } from "../ui/toast.js";
import { returnPage } from "./return-page.js";
import { peopleMatching, peopleOf, roster } from "./roster.js";

/**
 * @typedef {object} Invitation
 * @property {string} invite
 * @property {string} [table] Where to sit after joining.
 */

const DRAFT_KEY = "join-draft";
const NAME_FIELD = "join-name";
const MOST_AVATARS = 6;
// The same cards as index.html shows while the scripts load.
const WELCOME_CARDS = ["As", "Kh", "Qc", "Jd", "Ts"];

export class JoinPage {
  #invitation;
  /** A look at the club through its invite, to show whom one is joining. */
  #preview;
  /** @type {Promise<unknown>} */
  #previewArrived;
  #returnRequest;
  /** What the name field starts with. */
  #initialName = "";
  /** What the list of players is narrowed by. */
  #soughtName = "";
  #justWatching = false;
  #claimedPlayerWasPresent = false;

  /**
   * @param {string} clubId
   * @param {Invitation} invitation
   */
  constructor(clubId, invitation) {
    this.#invitation = invitation;
    this.#restoreDraft();
    this.#preview = new Club(clubId, invitation.invite);
    this.#returnRequest = new ReturnRequest(clubId, invitation.invite, (token) => this.#comeBack(token));
    this.#previewArrived = new Promise((arrived) => {
      const heard = () => {
        arrived(null);
        this.#followPresence();
      };
      this.#preview.listen({ heard });
    });
  }

  /**
   * @param {boolean} wasSignedOut
   * @returns {Child}
   */
  view(wasSignedOut) {
    const preview = this.#preview;
    const { player } = this.#returnRequest;
    if (preview.problem) return connected(preview, () => null);
    if (player) return connected(preview, () => returnPage(preview, this.#returnRequest, player));
    // Whatever the server's answer adds goes inside the header or below the form, so the field stays where it is.
    const page = h(
      "main.page.welcome",
      { key: "join" },
      h("header.hero", {}, h("div.hero-hand", { "aria-hidden": true }, faces(WELCOME_CARDS)), this.#greeting()),
      h("div.box", { key: "form" }, this.#form()),
      h("div.language-row", { key: "languages", onclick: () => this.#keepDraft() }, languageSwitch()),
      wasSignedOut && problemNote(t("refusal.revoked.signed_out")),
      roster(preview, this.#soughtName, (person) => this.#claim(person)),
    );
    return [page, offlineBanner(preview.cutOff)];
  }

  close() {
    this.#preview.link.close();
    this.#returnRequest.close();
  }

  get #table() {
    return this.#preview.tables.find((each) => each.table === this.#invitation.table);
  }

  get #tableIsClosed() {
    return Boolean(this.#invitation.table && this.#preview.view) && !this.#table;
  }

  #greeting() {
    const { view, cutOff } = this.#preview;
    if (!view) {
      const status = cutOff ? t("club.not_answering") : t("join.finding");
      return [h("h1", {}, "Twinboard"), h("p", { role: "status" }, status)];
    }
    const people = peopleOf(this.#preview);
    const seated = people.filter((each) => this.#table?.seats.includes(each.player));
    const company = seated.length > 0 ? seated : people;
    const avatars = company.slice(0, MOST_AVATARS).map((each) => avatar(this.#preview, each));
    return [
      h("h1", {}, t("join.title", { club: view.name })),
      h("p", { role: "status" }, this.#prospect(listed(company.map((each) => each.name)))),
      h("div.avatars", { key: "avatars" }, avatars),
    ];
  }

  /** @param {string} names */
  #prospect(names) {
    if (this.#tableIsClosed) return t("join.table_closed");
    return this.#table
      ? t("join.play_game", { game: gameTitle(this.#table.game), names })
      : t("join.play_cards", { names });
  }

  #form() {
    /** @param {Event} event */
    const oninput = (event) => this.#narrowRoster(event);
    /** @param {HTMLElement} field */
    const mounted = (field) => field.addEventListener("compositionend", oninput);
    const onchange = () => {
      this.#justWatching = !this.#justWatching;
    };
    const watchBox = h("input", { type: "checkbox", checked: this.#justWatching, onchange });
    return textForm({
      label: t("common.your_name"),
      verb: this.#tableIsClosed ? t("join.submit_club") : t("join.submit"),
      value: this.#initialName,
      field: { id: NAME_FIELD, oninput, mounted },
      extra: this.#invitation.table && !this.#tableIsClosed && h("label.check", {}, watchBox, t("join.just_watch")),
      submit: (name) => this.#submit(name),
    });
  }

  /**
   * A half-composed character matches nobody, and would bring the whole list back. But Android's keyboards compose
   * Latin words too, and those should narrow it as they are typed.
   * @param {Event} event
   */
  #narrowRoster(event) {
    const typed = fieldValue(event);
    const isUnfinished = event instanceof InputEvent && event.isComposing;
    if (isUnfinished && peopleMatching(this.#preview, typed).length === 0) return;
    this.#soughtName = typed;
    redraw();
  }

  /** Switching language loads the page again. */
  #keepDraft() {
    const field = /** @type {HTMLInputElement} */ (document.getElementById(NAME_FIELD));
    remember(DRAFT_KEY, { name: field.value, sought: this.#soughtName, justWatching: this.#justWatching });
  }

  #restoreDraft() {
    const draft = recall(DRAFT_KEY, { name: prefs.name, sought: "", justWatching: false });
    remember(DRAFT_KEY, null);
    this.#initialName = draft.name;
    this.#soughtName = draft.sought;
    this.#justWatching = draft.justWatching;
  }

  /**
   * A name that is taken is often the same person, about to split their line.
   * @param {string} name
   */
  async #submit(name) {
    await this.#previewArrived;
    const preview = this.#preview;
    const found = await preview.ask("find_player", { name });
    if (!found) return;
    const join = () => this.#join(name);
    const namesake = preview.findPlayer(found.player);
    const person = namesake && preview.findPlayer(preview.personOf(namesake.player));
    if (!namesake || namesake.removed || !person || person.removed) return join();
    // This sheet is confirmation enough for a guest's name.
    const claim = () => (person.guest ? this.#join(person.name, person.player) : this.#claim(person));
    openSheet(t("join.namesake.title", { name: namesake.name }), () => [
      h("p", {}, t("join.namesake.advice")),
      primary(t("join.thats_me"), closingSheet(claim)),
      button(t("join.namesake.someone_else"), closingSheet(join)),
    ]);
  }

  /** @param {ClubPlayer} person */
  #claim({ player, name, guest }) {
    if (!guest) {
      this.#initialName = prefs.name;
      this.#soughtName = "";
      this.#returnRequest.start(player);
      scrollTo(0, 0);
      return;
    }
    const join = closingSheet(() => this.#join(name, player));
    openSheet(t("join.guest.title", { name }), () => [
      h("p", {}, t("join.guest.consequence")),
      actions(button(t("common.cancel"), closeSheet), primary(t("join.guest.confirm"), join)),
    ]);
  }

  /** Who may let this device in depends on whether the player is at a table. */
  #followPresence() {
    const { player = "" } = this.#returnRequest;
    const isPresent = this.#preview.tables.some(({ present }) => present.includes(player));
    if (isPresent !== this.#claimedPlayerWasPresent) this.#returnRequest.refresh();
    this.#claimedPlayerWasPresent = isPresent;
  }

  /**
   * @param {string} name
   * @param {string} [guest]
   */
  async #join(name, guest) {
    const [club] = useClubs([this.#preview.id]);
    const reply = await attempt(club.enrol("join", { name, invite: this.#invitation.invite, guest }));
    if (!reply) return;
    prefer({ name });
    if (reply.name !== name.trim()) toast(t("join.joined_as", { name: reply.name }));
    this.#goIn(club);
  }

  /** @param {string} token */
  #comeBack(token) {
    const [club] = useClubs([this.#preview.id]);
    const name = this.#preview.findPlayer(this.#returnRequest.player)?.name;
    updateMembership(club.id, { token });
    club.signInIfStranger();
    if (name) {
      prefer({ name });
      toast(t("join.welcome_back", { name }));
    }
    this.#goIn(club);
  }

  /** @param {Club} club */
  async #goIn(club) {
    const { table } = this.#invitation;
    const goToClub = () => location.replace(clubRoute(club));
    if (this.#tableIsClosed) return goToClub();
    if (!table || this.#justWatching) return;
    try {
      await club.insist("sit", { table });
    } catch (error) {
      const { code, message } = asRefusal(error);
      if (code === "unknown_table") goToClub();
      if (code !== "abandoned") toast(message);
    }
  }
}

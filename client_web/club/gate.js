// What stands between a link and a club's screens: connecting, joining, or being turned away.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { prefer, prefs } from "../lib/store.js";
import { listed } from "../lib/words.js";
import { avatar } from "../ui/avatar.js";
import { named, textForm } from "../ui/controls.js";
import { problemPage, quiet, waitingPage } from "../ui/page.js";
import { attempt, toast } from "../ui/toast.js";
import { Club } from "./club.js";

export class Gate {
  /** @type {Club | null} A look at the club through its invite, to show whom one is joining. */
  #peek = null;

  /** @param {Club} club @param {string} [invite] @param {{id: string, sit: () => unknown}} [table] */
  constructor(club, invite = "", table = undefined) {
    this.club = club;
    this.invite = invite;
    this.table = table;
  }

  /** @param {() => Child} content What a member sees. */
  view(content) {
    const { club } = this;
    if (club.problem || club.hasToken) return connected(club, content);
    if (!this.invite) return problemPage("Members only", "Ask someone in this club for its invite link.");
    this.#peek ??= new Club(club.id, this.invite);
    const peek = this.#peek;
    return connected(peek, () => this.#joinPage(peek));
  }

  close() {
    this.#peek?.link.close();
  }

  /** @param {Club} peek */
  #joinPage(peek) {
    const players = peek.view?.players.filter((each) => !each.removed) ?? [];
    const seated = peek.view?.tables.find((each) => each.table === this.table?.id)?.seats ?? [];
    const here = seated.length ? players.filter((each) => seated.includes(each.player)) : players;
    const watch = this.table && h("label.check", {}, h("input", { type: "checkbox", name: "watch" }), "Just watch");
    return h(
      "main.page.centred.join",
      { key: "join" },
      h(
        "div.avatars",
        {},
        here.slice(0, 6).map((each) => avatar(peek, each)),
      ),
      h("h1", {}, "Join ", named(peek.view?.name ?? "")),
      h("p", {}, `Play Taiwanese poker with ${listed(here.map((each) => each.name))}.`),
      h(
        "div.box",
        {},
        textForm({
          label: "Your name",
          verb: "Join",
          value: prefs.name,
          extra: watch,
          submit: (name, form) => this.#join(name, form),
        }),
      ),
      quiet(
        "Played here on another device? Use “Add a device” there, or ask the host for a sign-in link, to keep your points.",
      ),
    );
  }

  /** @param {string} name @param {HTMLFormElement} form */
  async #join(name, form) {
    const watching = new FormData(form).has("watch");
    const reply = await attempt(this.club.enrol("join", { name, invite: this.invite }));
    if (!reply) return;
    this.close();
    prefer({ name });
    if (reply.name !== name.trim()) toast(`You have joined as ${reply.name}.`);
    if (!watching) this.table?.sit();
  }
}

/** The content once the club has answered, under a banner whenever the link is down. @param {Club} club @param {() => Child} content */
export function connected(club, content) {
  if (club.problem) return problemPage("This link does not work", club.problem.message);
  const offline = club.status === "offline";
  if (!club.view) return waitingPage(offline ? "The server is not answering. Still trying…" : "Connecting…");
  return [
    content(),
    h("div.offline", { role: "alert", key: "offline" }, offline && h("p", {}, "Offline. Reconnecting…")),
  ];
}

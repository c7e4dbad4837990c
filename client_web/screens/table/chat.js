// Table talk: lines that stay, and bubbles that float over the felt for a moment.

/** @import { ChatLine, TableView } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { recall, remember } from "../../lib/store.js";
import { dateAndTime } from "../../text/formats.js";
import { avatar } from "../../widgets/ui/avatar.js";
import { button, named } from "../../widgets/ui/controls.js";
import { textForm } from "../../widgets/ui/forms.js";
import { quiet } from "../../widgets/ui/page.js";
import { closingSheet, openSheet } from "../../widgets/ui/sheet.js";

const REACTIONS = {
  "👏": t("chat.reaction.applause"),
  "😂": t("chat.reaction.laugh"),
  "😱": t("chat.reaction.shock"),
  "😭": t("chat.reaction.cry"),
  "🔥": t("chat.reaction.fire"),
  "🤔": t("chat.reaction.think"),
};
const BUBBLE_MS = 4000;
const MISSED_NOTICE_MS = 10_000;
const LINES_KEPT = 100;
const MOST_ASIDES = 3;
// After a silence this long, a line is dated.
const PAUSE_MS = 30 * 60_000;

export class Chat {
  /** @type {ChatLine[]} Oldest first. */
  #lines = [];
  /** @type {Map<string, ChatLine>} By player. */
  #bubbles = new Map();
  /** @type {ChatLine | undefined} The first line that was said while the player was away. */
  #firstMissed;
  #showsMissedNotice = false;
  #noticeTimer = 0;

  /**
   * @param {Club} club
   * @param {string} table
   */
  constructor(club, table) {
    this.club = club;
    this.table = table;
  }

  get unread() {
    return this.#unreadLines.length;
  }

  get #readKey() {
    return `chat-read:${this.table}`;
  }

  get #unreadLines() {
    const readUntil = recall(this.#readKey, 0);
    return this.#lines.filter(({ at, player, reaction }) => at > readUntil && player !== this.club.me && !reaction);
  }

  /** Fetch what was said while this page was not listening. */
  async load() {
    const reply = await this.club.link.request("chat_log", { table: this.table }).catch(() => null);
    // A server that has restarted has forgotten lines that this page still has.
    const known = new Set(this.#lines.map(keyOf));
    const missed = (reply?.lines ?? []).filter((line) => !known.has(keyOf(line)));
    this.#lines = [...this.#lines, ...missed].sort((a, b) => a.at - b.at).slice(-LINES_KEPT);
    if (this.#unreadLines.some((line) => missed.includes(line))) this.#pointOutUnread();
    redraw();
  }

  /** @param {ChatLine} line */
  hear(line) {
    this.#lines = [...this.#lines, line].slice(-LINES_KEPT);
    this.#bubbles.set(line.player, line);
    setTimeout(() => this.#removeBubble(line), BUBBLE_MS);
    if (document.hidden && this.unread) addEventListener("visibilitychange", this.#pointOutUnread, { once: true });
  }

  /** @param {string} player */
  bubble(player) {
    const line = this.#bubbles.get(player);
    return line && h("span.bubble", { key: line.at, class: line.reaction && "reaction", dir: "auto" }, line.text);
  }

  /**
   * What floats at the felt's edge: the bubbles of those with no seat on it, and word of what the player missed.
   * @param {TableView} view
   */
  asides({ seats, left = [] }) {
    // One's own open rows are in the panel, and not on the felt.
    const onFelt = [...seats, ...left].filter((seat) => !(seat.open && seat.player === this.club.me));
    const lines = [...this.#bubbles.values()].filter(({ player }) => !onFelt.some((seat) => seat.player === player));
    const bubbles = lines
      .slice(-MOST_ASIDES)
      .map((line) =>
        h(
          "p.aside",
          { key: keyOf(line), class: line.reaction && "reaction" },
          named(this.club.nameOf(line.player)),
          h("span", { dir: "auto" }, line.text),
        ),
      );
    return h("div.asides", { key: "asides" }, this.#missedNotice(), bubbles);
  }

  /** What has been said, newest first, for a screen that cannot be scrolled. */
  latest() {
    const said = this.#lines.filter((line) => !line.reaction).reverse();
    const lines = said.map((line) => h("div.line", { key: keyOf(line) }, this.#lineContent(line)));
    return lines.length > 0 && h("div.log.latest", { role: "log", "aria-label": t("chat.title") }, lines);
  }

  /** Whatever is drawn on a visible page counts as read. */
  view() {
    const newest = this.#unreadLines.at(-1);
    if (newest && !document.hidden) {
      remember(this.#readKey, newest.at);
      // The badge and the notice have been drawn already.
      redraw();
    }
    const lines = this.#lines.map((line, index) => this.#logEntry(line, this.#lines[index - 1]));
    const log = lines.length ? lines : quiet(t("chat.empty"));
    return h(
      "div.chat",
      {},
      h("div.log", { role: "log", "aria-label": t("chat.title"), tabindex: 0 }, log),
      h("div.reactions", {}, this.#reactionButtons()),
      textForm({
        label: t("chat.message"),
        verb: t("chat.send"),
        submit: (text, form) => this.#say(text, form),
        field: { maxlength: 300, autofocus: false, placeholder: t("chat.placeholder") },
      }),
    );
  }

  /**
   * @param {ChatLine} line
   * @param {ChatLine | undefined} previous
   */
  #logEntry(line, previous) {
    const key = keyOf(line);
    const pause = previous ? line.at - previous.at : this.club.now - line.at;
    return [
      line === this.#firstMissed && h("p.divider.missed", { key: "missed" }, t("table.while_away")),
      pause > PAUSE_MS && h("p.divider", { key }, dateAndTime(line.at)),
      h("div.line", { key, mounted: scrollLogToEnd }, this.#lineContent(line)),
    ];
  }

  /** @param {ChatLine} line */
  #lineContent({ player, text }) {
    const name = this.club.nameOf(player);
    return [avatar(this.club, { player, name }), h("p", {}, named(name), h("span", { dir: "auto" }, text))];
  }

  #pointOutUnread = () => {
    this.#firstMissed = this.#unreadLines[0];
    this.#showsMissedNotice = true;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => {
      this.#showsMissedNotice = false;
      redraw();
    }, MISSED_NOTICE_MS);
    redraw();
  };

  #missedNotice() {
    const { unread } = this;
    if (!this.#showsMissedNotice || !unread || !this.club.me) return null;
    const onclick = () => openSheet(t("chat.title"), () => this.view());
    return h("button.aside", { type: "button", onclick }, t("chat.read_missed", { count: unread }));
  }

  #reactionButtons() {
    return Object.entries(REACTIONS).map(([text, label]) => {
      const react = () => this.club.ask("chat", { table: this.table, text, reaction: true });
      return button(text, closingSheet(react), { "aria-label": label });
    });
  }

  /**
   * The field is cleared at once, since the player may be composing their next line by the time of the reply.
   * @param {string} text
   * @param {HTMLFormElement} form
   */
  async #say(text, form) {
    form.reset();
    const sent = await this.club.ask("chat", { table: this.table, text });
    const field = form.querySelector("input");
    if (!sent && field) field.value = text + field.value;
  }

  /** @param {ChatLine} line */
  #removeBubble(line) {
    if (this.#bubbles.get(line.player) !== line) return;
    this.#bubbles.delete(line.player);
    redraw();
  }
}

/** @param {ChatLine} line */
function keyOf({ at, player, text }) {
  return `${at} ${player} ${text}`;
}

/** @param {HTMLElement} line */
function scrollLogToEnd({ parentElement: log }) {
  log?.scrollTo(0, log.scrollHeight);
}

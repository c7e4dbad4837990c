// What has been entered in the scorekeeper. It is stored, and so survives a reload and is the same in every tab.

/** @import { OpenedRecord } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Place } from "./card-pad.js" */
import { BOARD_SIZE, cardsIn, makeRows, ROWS } from "../../games/cards.js";
import { boardCount, familyOf, layoutOf } from "../../games/families.js";
import { formatDeal } from "../../games/notation.js";
import { t } from "../../lib/language.js";
import { times } from "../../lib/lists.js";
import { recall, remember } from "../../lib/store.js";
import { catalogue, describeGame } from "../../net/catalogue.js";
import { SOLO_PLAYER } from "../../net/default-names.js";
import { memberships } from "../../net/memberships.js";
import { isBuiltIn } from "../../net/players.js";
import { ROW_WORDS } from "../../text/cards.js";
import { botNamesIn, usualBotName } from "./bot-names.js";
import { CardPad } from "./card-pad.js";
import { todaysIds } from "./record-names.js";
import { boardPlaceId, cardsByPlace, rowPlaceId, withOwner } from "./score-places.js";

/**
 * @typedef {object} StoredForm
 * @property {string[]} players
 * @property {boolean} typing
 * @property {string} text
 * @property {[string, string][]} cards Each after its place's id.
 * @property {string} game
 * @property {Record<string, unknown>} options
 * @property {string[]} dreaming The players who are in Fantasyland.
 * @property {Record<string, string>} botNames By id, as the server knows them.
 * @property {string} reason Why a record is being corrected.
 * @property {string} recordText That record, as the server last wrote it.
 */

export class ScoreForm {
  /** @type {string[]} */
  players = [];
  typing = false;
  text = "";
  reason = "";
  /** @type {string[]} */
  inFantasyland = [];
  /** @type {Record<string, string>} */
  botNames = {};
  /** @type {{game: string, options: Record<string, unknown>}} */
  chosen = { game: catalogue().default, options: {} };
  pad = new CardPad(new Map(), () => this.#allPlaces());
  #storageKey;
  #recordText = "";
  /** The form and its stored copy, when they were last brought together. */
  #synced = { contents: this.contents, stored: "" };
  /** @type {StoredForm | null} */
  #beforeClear = null;

  /**
   * @param {Club} club It must have its view, and so the list of games.
   * @param {number} [seq] The record that it corrects.
   */
  constructor(club, seq) {
    this.club = club;
    this.#storageKey = seq ? `keeper:${club.id}:${seq}` : `keeper:${club.id}`;
    this.sync();
  }

  /**
   * It starts from the record's cards, unless a correction of it has been begun.
   * @param {Club} club
   * @param {OpenedRecord} opened
   */
  static correcting(club, opened) {
    const form = new ScoreForm(club, opened.record.seq);
    if (form.isEmpty) {
      form.typing = new ScoreForm(club).typing;
      form.#fill(opened);
    }
    return form;
  }

  /** Everything that has been entered, to compare. */
  get contents() {
    return JSON.stringify(this.#toStore());
  }

  get isEmpty() {
    return this.pad.cards.size === 0 && !this.text.trim();
  }

  get canUndoClear() {
    return this.isEmpty && this.#beforeClear !== null;
  }

  get maxPlayers() {
    return this.#profile.max_players;
  }

  get rules() {
    return { ...this.#profile.rules, ...this.chosen.options };
  }

  get canScore() {
    return this.typing ? this.text.trim() !== "" : this.players.length >= 2 && this.pad.full;
  }

  /** The fields of a `score` or `book` request. */
  get deal() {
    return { text: this.typing ? this.text : this.#tappedText(), ...this.chosen };
  }

  /** @returns {Place[][]} By board. */
  get boardPlaces() {
    return times(boardCount(this.rules), (board) =>
      times(BOARD_SIZE, (index) => ({
        id: boardPlaceId(board + 1, index + 1),
        label: t("scorekeeper.place.board", { board: board + 1, number: index + 1 }),
      })),
    );
  }

  /**
   * @param {string} player
   * @returns {Place[][]} By row.
   */
  placesOf(player) {
    const name = this.club.nameOf(player);
    return layoutOf(this.rules).row_sizes.map((size, row) =>
      times(size, (index) => ({
        id: rowPlaceId(player, ROWS[row], index + 1),
        label: t("scorekeeper.place.row", { name, row: ROW_WORDS[row], number: index + 1 }),
      })),
    );
  }

  /**
   * Give one player's cards to another, who hands theirs back if they have any.
   * @param {string} one
   * @param {string} other
   */
  exchange(one, other) {
    const partners = new Map([
      [one, other],
      [other, one],
    ]);
    this.#changeOwners((player) => partners.get(player) ?? player);
  }

  clear() {
    this.#beforeClear = this.#toStore();
    this.#empty();
  }

  /** Whoever was chosen since then gives way to those who held the cards. */
  undoClear() {
    if (this.#beforeClear) this.#load(this.#beforeClear);
    this.#beforeClear = null;
  }

  startNextHand() {
    this.#beforeClear = null;
    this.#empty();
    this.sync();
  }

  /** Store what has changed here, or else take what another tab has stored. Then follow any merge. */
  sync() {
    if (this.contents !== this.#synced.contents) remember(this.#storageKey, this.#toStore());
    /** @type {Partial<StoredForm>} */
    const stored = recall(this.#storageKey, {});
    const storedText = JSON.stringify(stored);
    if (storedText !== this.#synced.stored && storedText !== this.contents) this.#load(stored);
    this.#synced = { contents: this.contents, stored: storedText };
    this.#followMerges();
  }

  /**
   * A record's text changes when a player is renamed or merged. What has been typed over it is left alone.
   * @param {string} text
   */
  followRecordText(text) {
    if (!this.#recordText || this.text !== this.#recordText) return;
    this.text = text;
    this.#recordText = text;
  }

  forget() {
    remember(this.#storageKey, null);
  }

  /** @param {OpenedRecord} record */
  #fill({ result, text = "", options = {} }) {
    if (!result) return;
    this.#recordText = text;
    this.text = text;
    this.chosen = { game: result.game, options };
    this.players = result.players.map(({ player }) => player);
    this.botNames = botNamesIn(text, this.players);
    this.inFantasyland = result.players.filter(({ carry }) => carry).map(({ player }) => player);
    const cards = [...result.players.flatMap(cardsIn), ...result.boards.flat()];
    this.pad.cards = new Map(this.#allPlaces().map(({ id }, index) => [id, cards[index]]));
  }

  /** The players and the game stay, for the next hand. */
  #empty() {
    this.pad.clear();
    this.text = "";
    this.inFantasyland = [];
  }

  /** @returns {StoredForm} */
  #toStore() {
    const { players, typing, text, botNames, reason, chosen, inFantasyland: dreaming } = this;
    const recordText = this.#recordText;
    return { players, typing, text, cards: [...this.pad.cards], ...chosen, dreaming, botNames, reason, recordText };
  }

  /** @param {Partial<StoredForm>} stored */
  #load({ players = [], typing = false, text = "", cards = [], game = "", options = {}, ...rest }) {
    this.players = players;
    this.typing = typing;
    this.text = text;
    this.#recordText = rest.recordText ?? "";
    this.reason = rest.reason ?? "";
    this.inFantasyland = rest.dreaming ?? [];
    this.botNames = rest.botNames ?? {};
    this.chosen = describeGame(game) ? { game, options } : { game: catalogue().default, options: {} };
    const idsByName = new Map(this.club.players.map(({ player }) => [this.#nameOnServer(player), player]));
    this.pad.clear();
    this.pad.cards = cardsByPlace(cards, players, idsByName);
  }

  #followMerges() {
    const idOf = todaysIds(this.club, this.players);
    for (const player of this.players.filter((each) => idOf(each) !== each)) this.exchange(player, idOf(player));
  }

  /** @param {(player: string) => string} newOwner */
  #changeOwners(newOwner) {
    this.players = this.players.map(newOwner);
    this.inFantasyland = this.inFantasyland.map(newOwner);
    this.pad.cards = new Map([...this.pad.cards].map(([id, card]) => [withOwner(id, newOwner), card]));
  }

  get #profile() {
    return catalogue().games[this.chosen.game];
  }

  #allPlaces() {
    return [...this.players.flatMap((player) => this.placesOf(player).flat()), ...this.boardPlaces.flat()];
  }

  /** Tapped cards are written out too, so that the server's parser is the only one. */
  #tappedText() {
    /** @param {Place[]} places */
    const cardsAt = (places) => places.map(({ id }) => this.pad.cards.get(id) ?? "");
    const players = this.players.map((player) => ({
      name: this.#nameOnServer(player),
      rows: makeRows((_, row) => cardsAt(this.placesOf(player)[row])),
      inFantasyland: familyOf(this.rules).hasFantasyland && this.inFantasyland.includes(player),
    }));
    return formatDeal(players, this.boardPlaces.map(cardsAt));
  }

  /**
   * Bots and a nameless solo player are shown translated, and the server would take those names for newcomers'.
   * @param {string} player
   */
  #nameOnServer(player) {
    if (isBuiltIn(player)) return this.botNames[player] ?? usualBotName(player);
    const name = this.club.nameOf(player);
    return name === t("common.you") && memberships()[this.club.id]?.solo ? SOLO_PLAYER : name;
  }
}

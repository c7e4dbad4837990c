// One file that is being imported: what the host has decided about it, and the server's preview of that.

/** @import { Refusal } from "../../../net/refusal.js" */
/** @import { Answers, GameChange, ImportChoices, ImportPreview, Question, Who } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
import { redraw } from "../../../lib/dom.js";
import { randomHex } from "../../../lib/hex.js";
import { t } from "../../../lib/language.js";
import { sum } from "../../../lib/lists.js";
import { asRefusal } from "../../../net/refusal.js";
import { toast } from "../../../widgets/ui/toast.js";
import { Upload } from "./upload.js";

export const GAMES_A_PAGE = 10;
export const PROBLEMS = ["unbalanced", "alone", "future", "clash"];

export class ImportDraft {
  /** @type {Required<ImportChoices>} */
  choices = { answers: {}, names: {}, changes: [], on_clash: "ask", skip_unbalanced: false };
  /** @type {Question[]} Those that have been answered stay, so that the answer can be changed. */
  questions = [];
  /** @type {ImportPreview | null} It is behind the choices while `isPreviewing`, or if there is a `refusal`. */
  preview = null;
  /** @type {Refusal | null} */
  refusal = null;
  isPreviewing = false;
  isImporting = false;
  /** While any game has a problem, only those that do are listed. */
  problemsFirst = true;
  offset = 0;
  #isOutdated = false;
  #key = randomHex(12);

  /**
   * @param {Club} club
   * @param {string} name The file's, or empty for pasted cells.
   * @param {Uint8Array} bytes
   */
  constructor(club, name, bytes) {
    this.name = name;
    this.upload = new Upload(club.link, bytes);
    this.refresh();
  }

  /** How many games keep the file from being imported. */
  get problems() {
    return this.preview ? problemsIn(this.preview) : 0;
  }

  /** The names that may be misspellings, and that the host has not ruled on. */
  get doubtfulNames() {
    return this.preview?.names.filter(({ similar }) => similar) ?? [];
  }

  get isReady() {
    if (!this.preview?.counts.new || this.refusal || this.isPreviewing || this.isImporting) return false;
    return this.problems === 0 && this.doubtfulNames.length === 0;
  }

  /**
   * Any answer may change the games or their order, and changes to them are by their index.
   * @param {Answers} answers
   */
  answer(answers) {
    if (this.choices.changes.length > 0) toast(t("import.changes_dropped"));
    this.preview &&= { ...this.preview, games: [] };
    this.offset = 0;
    this.choose({ answers: { ...this.choices.answers, ...answers }, changes: [] });
  }

  /**
   * Another tab is as good as another file.
   * @param {string} tab
   */
  chooseTab(tab) {
    this.questions = this.questions.filter(({ topic }) => topic === "tab");
    this.preview = null;
    this.choices = { ...this.choices, answers: {}, names: {}, on_clash: "ask", skip_unbalanced: false };
    this.answer({ tab });
  }

  /**
   * @param {string} written
   * @param {Who} who
   */
  match(written, who) {
    this.choose({ names: { ...this.choices.names, [written]: who } });
  }

  /** @param {number} index */
  changeTo(index) {
    return this.choices.changes.find((each) => each.index === index);
  }

  /** @param {GameChange} change It is added to any that the game has. */
  changeGame(change) {
    const earlier = this.changeTo(change.index);
    const merged = { ...earlier, ...change, points: { ...earlier?.points, ...change.points } };
    this.choose({ changes: [...this.choices.changes.filter((each) => each !== earlier), merged] });
  }

  /** @param {number} index */
  restoreGame(index) {
    this.choose({ changes: this.choices.changes.filter((each) => each.index !== index) });
  }

  /** @param {ImportChoices} choices */
  choose(choices) {
    this.choices = { ...this.choices, ...choices };
    this.refresh();
  }

  /**
   * @param {number} offset
   * @param {boolean} [problemsFirst]
   */
  listFrom(offset, problemsFirst = this.problemsFirst) {
    this.offset = offset;
    this.problemsFirst = problemsFirst;
    this.refresh();
  }

  /** One preview is asked for at a time, and one that has been overtaken is never shown. */
  async refresh() {
    this.#isOutdated = true;
    this.refusal = null;
    redraw();
    if (this.isPreviewing) return;
    this.isPreviewing = true;
    while (this.#isOutdated) {
      this.#isOutdated = false;
      try {
        const preview = await this.#fetchPreview();
        if (!this.#isOutdated) this.#adopt(preview);
      } catch (error) {
        if (!this.#isOutdated) this.#refused(asRefusal(error));
      }
    }
    this.isPreviewing = false;
    redraw();
  }

  /** @returns {Promise<number | null>} The import's record, if it was made. */
  async commit() {
    if (!this.isReady) return null;
    this.isImporting = true;
    redraw();
    const { upload, choices, name, preview } = this;
    const fields = { file: upload.id, choices, name, key: this.#key, digest: preview?.digest };
    let seq = null;
    try {
      ({ seq } = await upload.request("import_results", fields));
    } catch (error) {
      toast(asRefusal(error).message);
    }
    this.isImporting = false;
    if (seq === null) this.refresh();
    return seq;
  }

  /** Which games to list depends on the answer, so it may take a second request. */
  async #fetchPreview() {
    const { upload, choices, problemsFirst } = this;
    let problemsOnly = problemsFirst && this.problems > 0;
    let { offset } = this;
    for (;;) {
      const page = { problems_only: problemsOnly, offset, limit: GAMES_A_PAGE };
      const preview = await upload.request("preview_import", { file: upload.id, choices, ...page });
      if (problemsOnly !== (problemsFirst && problemsIn(preview) > 0)) [problemsOnly, offset] = [!problemsOnly, 0];
      else if (offset > 0 && offset >= preview.listed) offset = lastPageOf(preview.listed);
      else return { preview, offset };
    }
  }

  /** @param {{preview: ImportPreview, offset: number}} page */
  #adopt({ preview, offset }) {
    this.preview = preview;
    this.offset = offset;
    const byTopic = new Map([...this.questions, ...preview.questions].map((each) => [each.topic, each]));
    this.questions = [...byTopic.values()];
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    this.refusal = refusal;
    // After any other refusal, the last preview is where the host can take back the choice that caused it.
    if (refusal.code === "bad_file") this.preview = null;
  }
}

/** @param {ImportPreview} preview */
function problemsIn({ counts }) {
  return sum(PROBLEMS.map((status) => counts[status] ?? 0));
}

/** @param {number} games */
function lastPageOf(games) {
  return Math.max(0, Math.ceil(games / GAMES_A_PAGE) - 1) * GAMES_A_PAGE;
}

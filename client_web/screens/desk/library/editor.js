// Writing an entry's note and tags.

/** @import { Entry } from "./entry.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { fieldValue, form, labelled } from "../../../widgets/ui/forms.js";
import { closeSheet, openSheet, whenSheetCloses } from "../../../widgets/ui/sheet.js";
import { toast } from "../../../widgets/ui/toast.js";
import { folded, tagsIn } from "./entry.js";
import { handFacts, ownCardsView, tableView } from "./hand-view.js";
import { tagCounts } from "./search.js";
import { library } from "./this-device.js";

const LONGEST_NOTE = 2000;
const LONGEST_TAGS = 200;
const TAGS_OFFERED = 8;

export class Editor {
  #entry;
  #note;
  #typedTags;

  /**
   * @param {Entry} entry
   * @param {string} [note] To start from.
   */
  constructor(entry, note = entry.note) {
    this.#entry = entry;
    this.#note = note;
    this.#typedTags = entry.tags.join(", ");
  }

  get hasChanges() {
    return this.#note.trim() !== this.#entry.note || String(tagsIn(this.#typedTags)) !== String(this.#entry.tags);
  }

  /** @returns {boolean} Whether the browser stored it. If not, that has been said. */
  save() {
    const isStored = library.edit(this.#entry, { note: this.#note.trim(), tags: tagsIn(this.#typedTags) });
    if (!isStored) toast(t("desk.library.not_stored"));
    redraw();
    return isStored;
  }

  /** @param {() => void} submit */
  view(submit) {
    const { hand, note, tags } = this.#entry;
    // An import may have joined notes beyond the limits.
    const noteBox = h("textarea", {
      name: "note",
      rows: 4,
      dir: "auto",
      maxlength: Math.max(LONGEST_NOTE, note.length),
      value: this.#note,
      oninput: (event) => {
        this.#note = fieldValue(event);
      },
    });
    const tagsBox = h("input", {
      name: "tags",
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "off",
      maxlength: Math.max(LONGEST_TAGS, tags.join(", ").length),
      placeholder: t("desk.library.tags_hint"),
      value: this.#typedTags,
      oninput: (event) => this.#setTags(fieldValue(event)),
    });
    return form(
      t("common.save"),
      submit,
      h(
        "div.saved-cards",
        {},
        h("small", {}, handFacts(hand)),
        ownCardsView(hand),
        tableView(hand, { isBrief: false }),
      ),
      labelled(t("desk.library.note"), noteBox),
      labelled(t("desk.library.tags"), tagsBox),
      this.#otherTags(),
    );
  }

  #otherTags() {
    const chosen = tagsIn(this.#typedTags);
    const others = tagCounts(library.entries).filter(({ tag }) => !chosen.map(folded).includes(folded(tag)));
    const buttons = others.slice(0, TAGS_OFFERED).map(({ tag }) => {
      const onclick = () => this.#setTags([...chosen, tag].join(", "));
      return h(
        "button",
        { type: "button", key: tag, onclick, "aria-label": t("desk.library.add_tag", { tag }) },
        "+",
        h("bdi", {}, tag),
      );
    });
    return buttons.length > 0 && h("div.tag-buttons", {}, buttons);
  }

  /** @param {string} typed */
  #setTags(typed) {
    this.#typedTags = typed;
    redraw();
  }
}

/**
 * However the sheet is closed, what was typed is kept.
 * @param {Entry} entry
 */
export function openEditor(entry) {
  const editor = new Editor(entry);
  openSheet(t("desk.library.edit"), () => editor.view(closeSheet));
  whenSheetCloses(() => editor.hasChanges && editor.save());
}

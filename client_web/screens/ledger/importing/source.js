// Where results come from: a file that is chosen or dropped, or cells that are pasted.

import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { grouped } from "../../../text/formats.js";
import { button } from "../../../widgets/ui/controls.js";
import { fieldValue, labelled } from "../../../widgets/ui/forms.js";
import { problemNote, quiet, section } from "../../../widgets/ui/page.js";
import { nightText } from "../dates.js";
import { LARGEST_FILE, LARGEST_FILE_MIB } from "./upload.js";

// An iPhone goes by the media types, and greys out any file that has none of them.
const FILE_TYPES = [
  ".csv,.tsv,.txt,.xlsx",
  "text/csv,text/comma-separated-values,text/tab-separated-values,text/plain",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
].join();
const EXAMPLE = [
  { night: "2025-03-07", amounts: [12, -12, null] },
  { night: "2025-03-14", amounts: [-5, 2, 3] },
];

export class Source {
  #pasted = "";
  #problem = "";
  #isDraggedOver = false;
  #take;

  /** @param {(name: string, bytes: Uint8Array) => void} take */
  constructor(take) {
    this.#take = take;
  }

  forgetPasted() {
    this.#pasted = "";
  }

  /** For more than the marked zone, since a browser leaves the page to show a file that is dropped beside it. */
  get dropHandlers() {
    /**
     * @param {DragEvent} event
     * @param {boolean} isOver
     */
    const dragged = (event, isOver) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.#isDraggedOver = isOver;
      if (event.type === "drop") this.#read(event.dataTransfer.files[0]);
      redraw();
    };
    return {
      ondragover: (/** @type {DragEvent} */ event) => dragged(event, true),
      ondragleave: (/** @type {DragEvent} */ event) => dragged(event, false),
      ondrop: (/** @type {DragEvent} */ event) => dragged(event, false),
    };
  }

  view() {
    const paste = () => this.#accept("", new Blob([this.#pasted]));
    return section(
      t("import.source.title"),
      this.#filePicker(),
      problemNote(this.#problem),
      labelled(t("import.source.paste"), this.#pasteField()),
      button(t("import.source.read_pasted"), paste, { disabled: !this.#pasted.trim() }),
    );
  }

  #filePicker() {
    /** @param {Event} event */
    const onchange = async (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      await this.#read(input.files?.[0]);
      // Otherwise the same file, once mended, could not be chosen again.
      input.value = "";
    };
    return h(
      "label.drop-zone",
      { class: this.#isDraggedOver && "dragged-over" },
      h("input", { type: "file", accept: FILE_TYPES, onchange }),
      h("span.button.primary", {}, t("import.source.choose")),
      h("span.drop-hint", {}, t("import.source.drop")),
      h("small", {}, t("import.source.types", { most: LARGEST_FILE_MIB })),
    );
  }

  #pasteField() {
    /** @param {Event} event */
    const oninput = (event) => {
      this.#pasted = fieldValue(event);
      redraw();
    };
    return h("textarea", { rows: 4, wrap: "off", spellcheck: "false", value: this.#pasted, oninput });
  }

  /** @param {File | undefined} file */
  async #read(file) {
    if (file) await this.#accept(file.name, file);
  }

  /**
   * @param {string} name
   * @param {Blob} blob
   */
  async #accept(name, blob) {
    const buffer = blob.size <= LARGEST_FILE && (await blob.arrayBuffer().catch(() => null));
    if (buffer === false) this.#problem = t("error.bad_import.large", { most: LARGEST_FILE_MIB });
    else if (buffer === null) this.#problem = t("import.source.unreadable");
    else this.#problem = buffer.byteLength === 0 ? t("import.source.empty") : "";
    if (buffer && !this.#problem) this.#take(name, new Uint8Array(buffer));
    redraw();
  }
}

export function whatCanBeRead() {
  const headings = t("import.help.example_headings").split(",");
  const rows = EXAMPLE.map(({ night, amounts }) => [
    nightText(night),
    ...amounts.map((amount) => (amount === null ? "" : grouped(amount))),
  ]);
  return section(
    t("import.help.title"),
    h("p", {}, t("import.help.intro")),
    h(
      "table.example-sheet",
      {},
      h("thead", {}, tableRow("th", headings)),
      h(
        "tbody",
        {},
        rows.map((cells) => tableRow("td", cells)),
      ),
    ),
    h("p", {}, t("import.help.shapes")),
    quiet(t("import.help.safe")),
  );
}

/**
 * @param {"th" | "td"} tag
 * @param {string[]} cells
 */
function tableRow(tag, cells) {
  return h(
    "tr",
    {},
    cells.map((text) => h(tag, {}, text)),
  );
}

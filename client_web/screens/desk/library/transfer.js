// The library's export and import, under the warning that makes them matter.

/** @import { SolverClient } from "../solver-client.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { asRefusal, Refusal } from "../../../net/refusal.js";
import { actions, button } from "../../../widgets/ui/controls.js";
import { offerFile } from "../../../widgets/ui/download.js";
import { problemNote, quiet, section } from "../../../widgets/ui/page.js";
import { newEntry } from "./entry.js";
import { entriesInFile, fileText, isJson, textOfFile } from "./file.js";
import { library } from "./this-device.js";
import { readHands } from "./typed-hands.js";

export class Transfer {
  #isReading = false;
  #outcome = "";
  #problem = "";

  /** @param {SolverClient} solver */
  constructor(solver) {
    this.solver = solver;
  }

  view() {
    const chooser = h("input", { type: "file", disabled: this.#isReading, onchange: (event) => this.#chosen(event) });
    const count = library.unstoredCount;
    return section(
      t("desk.library.keeping.title"),
      count > 0 && problemNote(t("desk.library.unstored", { count })),
      quiet(t("desk.library.keeping.text")),
      actions(
        button(t("desk.library.export"), exportLibrary, { disabled: library.entries.length === 0 }),
        h("label.button.file-button", {}, chooser, t("desk.library.import")),
      ),
      h(
        "p.library-outcome",
        { role: "status", key: "outcome" },
        this.#isReading ? t("desk.library.reading") : this.#outcome,
      ),
      problemNote(this.#problem),
    );
  }

  /** @param {Event} event */
  async #chosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (!file) return;
    this.#isReading = true;
    this.#outcome = "";
    this.#problem = "";
    redraw();
    try {
      this.#outcome = t("desk.library.imported", await this.#import(file));
    } catch (error) {
      this.#problem = t("desk.library.not_imported", { cause: asRefusal(error).message });
    }
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    this.#isReading = false;
    redraw();
  }

  /** @param {File} file */
  async #import(file) {
    const text = await textOfFile(file);
    const entries = isJson(text) ? entriesInFile(text) : (await readHands(this.solver, text)).map(newEntry);
    const counts = library.merge(entries);
    if (!counts) throw new Refusal("no_room", t("desk.library.file.no_room"));
    return counts;
  }
}

function exportLibrary() {
  library.refresh();
  // Swedish dates are written as ISO's, and this one is in the device's time zone.
  const today = new Date().toLocaleDateString("sv");
  offerFile([fileText(library.entries)], `twinboard-library-${today}`, "json");
}

// A field for each kind of house option. The kinds and their bounds come from the server.

/** @import { OptionWording } from "../../games/family.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Profile, RowTableOption } from "../../net/wire.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { times } from "../../lib/lists.js";
import { ROW_TITLES, ROW_WORDS } from "../../text/cards.js";
import { choice, fieldValue } from "../ui/forms.js";

/**
 * @typedef {Profile["house_options"][number]} HouseOption
 * @typedef {{minimum: number, maximum: number}} Bounds
 */

/**
 * @typedef {object} OptionState
 * @property {unknown} value Of the type that the option's kind says.
 * @property {unknown} previous What a table that was switched off comes back as.
 * @property {(value: unknown) => void} set
 */

/** @type {[unknown, string][]} */
const YES_NO = [
  [true, t("common.yes")],
  [false, t("common.no")],
];

/**
 * @param {HouseOption} option
 * @param {OptionWording} wording
 * @param {OptionState} state
 * @returns {Child}
 */
export function optionField(option, wording, state) {
  const { value, set } = state;
  const { legend } = wording;
  /** @param {[unknown, string][]} options */
  const radios = (options) => choice({ name: option.name, legend, options, chosen: value, choose: set });
  /** @param {(string | number)[]} values */
  const oneOf = (values) => radios(values.map((each) => [each, wording.values?.[each] ?? String(each)]));

  switch (option.kind) {
    case "flag":
      return radios(YES_NO);
    case "choice":
      return oneOf(option.choices);
    case "number":
      if (wording.values) return oneOf(times(option.maximum - option.minimum + 1, (step) => option.minimum + step));
      return numberFields(legend, [wording.field ?? legend], [Number(value)], option, ([number]) => set(number));
    case "row_numbers":
      return numberFields(legend, ROW_WORDS, /** @type {number[]} */ (value), option, set);
    case "row_table":
      return tableFields(option, wording, state);
  }
}

/**
 * Whether there is a table, and if so a line of fields for each of its columns.
 * @param {RowTableOption} option
 * @param {OptionWording} wording
 * @param {OptionState} state Its table is by row, then column.
 */
function tableFields(option, { legend, columns }, { value, previous, set }) {
  const table = /** @type {number[][] | null} */ (value);
  // The last column is left out, so that it follows the one before until it is edited.
  const blank = ROW_WORDS.map(() => times(option.columns - 1, () => option.minimum));
  const toggle = choice({
    name: option.name,
    legend,
    options: YES_NO,
    chosen: Boolean(table),
    choose: (wanted) => set(wanted ? (previous ?? blank) : null),
  });
  if (!table) return toggle;

  const headings = ROW_TITLES.map((title) => h("small", {}, title));
  const lines = times(option.columns, (column) => {
    const values = table.map((row) => row[column] ?? row[column - 1]);
    return numberFields(columns?.[column] ?? String(column + 1), ROW_WORDS, values, option, (changed) =>
      set(table.map((row, index) => row.toSpliced(column, 1, changed[index]))),
    );
  });
  return [toggle, h("div.field.numbers", { "aria-hidden": true }, h("span"), headings), lines];
}

/**
 * @param {string} legend
 * @param {string[]} labels
 * @param {number[]} values
 * @param {Bounds} bounds
 * @param {(values: number[]) => void} set
 */
function numberFields(legend, labels, values, { minimum, maximum }, set) {
  const inputs = values.map((value, index) =>
    h("input", {
      type: "number",
      required: true,
      min: minimum,
      max: maximum,
      value,
      "aria-label": t("chooser.number_field", { option: legend, field: labels[index] }),
      onchange: (event) => set(values.with(index, Number(fieldValue(event)))),
    }),
  );
  return h("div.field.numbers", {}, h("span", {}, legend), inputs);
}

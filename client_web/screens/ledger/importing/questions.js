// What a file leaves open, and how it was read.

/** @import { Answers, Question, Remark } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
/** @import { ImportDraft } from "./import-draft.js" */
import { h } from "../../../lib/dom.js";
import { LOCALE, t, tIfKnown } from "../../../lib/language.js";
import { times } from "../../../lib/lists.js";
import { grouped } from "../../../text/formats.js";
import { dotted } from "../../../text/words.js";
import { choice, select } from "../../../widgets/ui/forms.js";
import { problemNote, section } from "../../../widgets/ui/page.js";
import { isNight, nightText } from "../dates.js";
import { zoneOptions } from "../zones.js";
import { nightField } from "./fields.js";

/** @typedef {NonNullable<Answers["date_order"]>} DateOrder */

const SCALES = ["0.01", "0.1", "1", "10", "100", "1000"];
const FIRST_YEAR = 1970;
/** @type {Intl.DateTimeFormatOptions} */
const MINGUO_YEAR = { calendar: "roc", year: "numeric" };
const DATE_NUMBERS = /(\d{1,2})[/.-](\d{1,2})(?:[/.-](\d+))?/;
const MOST_UNFOLDED_REMARKS = 4;
const NIGHTS_IN_REMARKS = ["night", "first", "last"];

/** @type {string[][]} Naming hundreds of zones is too slow to do at each redraw. */
let zones = [];

/**
 * @param {Ledger} ledger
 * @param {ImportDraft} draft
 */
export function questionsSection(ledger, draft) {
  if (draft.questions.length === 0) return null;
  const fields = draft.questions.map((question) =>
    h("div.import-question", { key: question.topic }, questionField(ledger, draft, question)),
  );
  return section(t("import.questions.title"), fields);
}

/**
 * What can be set without its being asked. PokerNow's amounts may be hundredths, and only its times are in UTC.
 * @param {Ledger} ledger
 * @param {ImportDraft} draft
 */
export function unaskedSettings(ledger, draft) {
  const { answers } = draft.choices;
  const isPokerNow = draft.preview?.shape === "pokernow";
  const isScaleAsked = draft.questions.some(({ topic }) => topic === "scale");
  const hasScale = !isScaleAsked && Boolean(draft.preview?.shape || answers.scale);
  if (!hasScale && !isPokerNow) return null;
  return h(
    "details.import-settings",
    { open: isPokerNow },
    h("summary", {}, t("import.settings.title")),
    hasScale && scaleField(draft, t("import.settings.scale"), SCALES, answers.scale ?? "1"),
    isPokerNow && zoneField(draft, answers.zone ?? ledger.periods?.zone ?? "UTC"),
  );
}

/** @param {Remark[]} remarks */
export function remarksList(remarks) {
  if (remarks.length === 0) return null;
  return h(
    "details.import-remarks",
    { open: remarks.length <= MOST_UNFOLDED_REMARKS },
    h("summary", {}, t("import.remarks", { count: remarks.length })),
    h(
      "ul",
      {},
      remarks.map((remark) => h("li", {}, remarkText(remark))),
    ),
  );
}

/** @param {Remark} remark */
function remarkText({ kind, message, values }) {
  const shown = Object.entries(values).map(([name, value]) => {
    const text = String(value);
    return [name, NIGHTS_IN_REMARKS.includes(name) && isNight(text) ? nightText(text) : value];
  });
  return tIfKnown(`import.remark.${kind}`, Object.fromEntries(shown)) ?? message;
}

/**
 * @param {Ledger} ledger
 * @param {ImportDraft} draft
 * @param {Question} question
 */
function questionField(ledger, draft, question) {
  const { answers } = draft.choices;
  switch (question.topic) {
    case "tab":
      return tabField(draft, question);
    case "date_order":
      return dateOrderField(draft, question);
    case "decimal_mark":
      return decimalMarkField(draft, question);
    case "year":
      return yearField(draft, question, new Date(ledger.club.now).getFullYear());
    case "scale":
      return askedScaleField(draft, question);
    default:
      return nightField(t("import.question.night"), answers.night ?? "", (night) => draft.answer({ night }));
  }
}

/**
 * @param {ImportDraft} draft
 * @param {Question} question
 */
function tabField(draft, { choices }) {
  return choice({
    name: "tab",
    legend: t("import.question.tab"),
    options: choices.map((tab) => [tab, tab]),
    chosen: draft.choices.answers.tab ?? "",
    choose: (tab) => draft.chooseTab(tab),
  });
}

/**
 * @param {ImportDraft} draft
 * @param {Question} question
 */
function dateOrderField(draft, { line, text, choices }) {
  const orders = /** @type {DateOrder[]} */ (choices);
  return choice({
    name: "date_order",
    legend: t("import.question.date_order", { line, text }),
    options: orders.map((order) => [order, dateOrderLabel(order, text)]),
    chosen: draft.choices.answers.date_order,
    choose: (order) => draft.answer({ date_order: order }),
  });
}

/**
 * @param {DateOrder} order
 * @param {string} text A date from the file.
 */
function dateOrderLabel(order, text) {
  const label = t(`import.date_order.${order}`);
  const numbers = DATE_NUMBERS.exec(text)?.slice(1) ?? [];
  const [month, day] = ["m", "d"].map((part) => numbers[order.indexOf(part)]?.padStart(2, "0"));
  // In a leap year, every day and month exists.
  const example = `2000-${month}-${day}`;
  if (!isNight(example)) return label;
  return t("import.date_order.example", { order: label, date: nightText(example, { day: "numeric", month: "long" }) });
}

/**
 * @param {ImportDraft} draft
 * @param {Question} question
 */
function decimalMarkField(draft, { line, text }) {
  /** @type {[Answers["decimal_mark"], string][]} */
  const options = [
    [".", t("import.decimal_mark.point")],
    [",", t("import.decimal_mark.comma")],
  ];
  return choice({
    name: "decimal_mark",
    legend: t("import.question.decimal_mark", { line, text }),
    options,
    chosen: draft.choices.answers.decimal_mark,
    choose: (mark) => draft.answer({ decimal_mark: mark }),
  });
}

/**
 * @param {ImportDraft} draft
 * @param {Question} question
 * @param {number} thisYear
 */
function yearField(draft, { line, text }, thisYear) {
  const chosen = String(draft.choices.answers.year ?? "");
  const years = times(thisYear - FIRST_YEAR + 1, (back) => String(thisYear - back));
  return select({
    name: "year",
    label: t("import.question.year", { line, text }),
    options: [...placeholder(chosen), ...years.map((year) => [year, yearLabel(year)])],
    chosen,
    choose: (year) => draft.answer({ year: Number(year) }),
  });
}

/**
 * Sheets from Taiwan often count years from 1912. Traditional Chinese shows that number too.
 * @param {string} year
 */
function yearLabel(year) {
  const isTraditional = /^zh-Hant/.test(new Intl.Locale(LOCALE).maximize().baseName);
  return dotted(year, isTraditional && nightText(`${year}-01-01`, MINGUO_YEAR));
}

/**
 * The question comes back if the host picks a scale that leaves a fraction.
 * @param {ImportDraft} draft
 * @param {Question} question
 */
function askedScaleField(draft, { line, text, choices }) {
  const { scale } = draft.choices.answers;
  const isOpen = !draft.isPreviewing && draft.preview?.questions.some(({ topic }) => topic === "scale");
  return [
    scaleField(draft, t("import.question.scale", { line, text }), scale ? SCALES : choices, scale ?? ""),
    scale && isOpen && problemNote(t("import.scale.fraction", { text })),
  ];
}

/**
 * @param {ImportDraft} draft
 * @param {string} label
 * @param {string[]} scales
 * @param {string} chosen
 */
function scaleField(draft, label, scales, chosen) {
  return select({
    name: "scale",
    label,
    options: [...placeholder(chosen), ...scales.map((scale) => [scale, scaleLabel(Number(scale))])],
    chosen,
    choose: (scale) => draft.answer({ scale: /** @type {Answers["scale"]} */ (scale) }),
  });
}

/** @param {number} scale */
function scaleLabel(scale) {
  return t("import.scale.option", { amount: grouped(Math.max(1, 1 / scale)), count: Math.max(1, scale) });
}

/**
 * @param {ImportDraft} draft
 * @param {string} chosen
 */
function zoneField(draft, chosen) {
  if (!zones.some(([zone]) => zone === chosen)) zones = zoneOptions([chosen]);
  return select({
    name: "zone",
    label: t("import.settings.zone"),
    options: zones,
    chosen,
    choose: (zone) => draft.answer({ zone }),
  });
}

/**
 * A list would otherwise seem to have answered with its first option.
 * @param {string} chosen
 */
function placeholder(chosen) {
  return chosen ? [] : [["", t("common.choose")]];
}

// Choosing the ledger's period.

/** @import { PeriodList } from "../../net/wire.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Query } from "./period.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { isBot } from "../../net/players.js";
import { iconButton } from "../../widgets/ui/controls.js";
import { fieldValue, labelled, select } from "../../widgets/ui/forms.js";
import { isNight } from "./dates.js";
import { closedPeriods, nightsOf, seasonName, seasonOf } from "./period.js";

const OPPONENTS = [
  ["", t("ledger.against.friends")],
  ["1", t("ledger.against.bots")],
];
const SEASON_PREFIX = "season:";

/** @param {Ledger} ledger */
export function periodPicker(ledger) {
  const { club, query, periods } = ledger;
  if (!periods) return h("div.filters.period-picker");
  const nights = nightsOf(query, periods);
  /**
   * @param {"from" | "to"} name
   * @param {string} label
   */
  const dateField = (name, label) => {
    /** @param {Event} event */
    const onchange = (event) => {
      // While its year is being typed, a date field passes through years like 0002.
      const night = fieldValue(event);
      if (isNight(night))
        pick(ledger, { to: query.span === "dates" ? nights.to : "", from: nights.from, [name]: night });
    };
    return labelled(label, h("input", { type: "date", name, max: "9999-12-31", value: nights[name], onchange }));
  };
  const hasBots = club.players.some(({ player }) => isBot(player));
  return h(
    "div.filters.period-picker",
    {},
    spanField(ledger, periods),
    hasBots &&
      select({
        name: "bots",
        label: t("ledger.against.label"),
        options: OPPONENTS,
        chosen: query.bots,
        choose: (bots) => pick(ledger, { bots }),
      }),
    query.span === "night" &&
      h(
        "div.stepper",
        { key: "night" },
        stepButton(ledger, "back", t("ledger.period.earlier"), ledger.nightsAround(nights.from)?.earlier),
        dateField("from", t("ledger.period.night")),
        stepButton(ledger, "next", t("ledger.period.later"), ledger.nightsAround(nights.from)?.later),
      ),
    query.span === "dates" &&
      h(
        "div.date-range",
        { key: "dates" },
        dateField("from", t("ledger.period.from")),
        dateField("to", t("ledger.period.to")),
      ),
  );
}

/**
 * Another period starts at its newest records.
 * @param {Ledger} ledger
 * @param {Query} changes
 */
function pick(ledger, changes) {
  ledger.go({ ...changes, before: "" });
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 */
function spanField(ledger, periods) {
  const chosen = chosenSpan(ledger.query, periods);
  /** @param {string[]} choice */
  const option = ([value, text]) => h("option", { key: value, value, selected: value === chosen }, text);
  /**
   * @param {string} label
   * @param {string[][]} choices Oldest first.
   */
  const group = (label, choices) =>
    choices.length > 0 && h("optgroup", { key: label, label }, choices.toReversed().map(option));
  const closed = closedPeriods(periods).map(({ span, name }) => [span, name]);
  const seasons = periods.seasons.map((season) => [SEASON_PREFIX + season.id, seasonName(season, periods)]);
  const usual = [
    ["tonight", t("ledger.period.tonight")],
    ["night", t("ledger.period.one_night")],
    ["dates", t("ledger.period.dates")],
  ];
  const label = t("ledger.period.label");
  /** @param {Event} event */
  const onchange = (event) => pick(ledger, queryFor(fieldValue(event), ledger.query, periods));
  return labelled(
    label,
    h(
      "select",
      { name: "span", "aria-label": label, onchange },
      closed.length > 0 && option(["", t("ledger.period.open")]),
      [["all", t("ledger.period.all")], ...usual].map(option),
      group(t("ledger.period.seasons"), seasons),
      group(t("ledger.period.closed"), closed),
    ),
  );
}

/**
 * Tonight is a night with no date, so that a link to it stays current.
 * @param {Query} query
 * @param {PeriodList} periods
 */
function chosenSpan(query, periods) {
  const { span = "" } = query;
  if (span === "night") return query.from ? span : "tonight";
  if (span === "season") return seasonOf(query, periods) ? SEASON_PREFIX + query.season : "all";
  if (span === "") return periods.closings.length ? span : "all";
  return span === "dates" || closedPeriods(periods).some((each) => each.span === span) ? span : "all";
}

/**
 * @param {string} choice
 * @param {Query} query
 * @param {PeriodList} periods
 * @returns {Query}
 */
function queryFor(choice, query, periods) {
  const cleared = { span: choice, from: "", to: "", season: "" };
  const from = isNight(query.from) ? query.from : (periods.latest_night ?? periods.tonight);
  if (choice === "tonight") return { ...cleared, span: "night" };
  if (choice === "night") return { ...cleared, from };
  if (choice === "dates") return { ...cleared, from, to: periods.tonight };
  if (!choice.startsWith(SEASON_PREFIX)) return cleared;
  return { ...cleared, span: "season", season: choice.slice(SEASON_PREFIX.length) };
}

/**
 * @param {Ledger} ledger
 * @param {"back" | "next"} arrow
 * @param {string} label
 * @param {string | null | undefined} night The nearest that way.
 */
export function stepButton(ledger, arrow, label, night) {
  // A button that is disabled while the answer is on its way would lose the focus.
  return iconButton(arrow, label, () => night && pick(ledger, { from: night }), { "aria-disabled": !night });
}

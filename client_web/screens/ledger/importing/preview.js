// What importing a file would do, and the button that does it.

/** @import { ImportedTotal, ImportPreview } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
/** @import { ImportDraft } from "./import-draft.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { dotted } from "../../../text/words.js";
import { button, named, narrowButton, points, primary } from "../../../widgets/ui/controls.js";
import { problemNote, quiet, section, stack } from "../../../widgets/ui/page.js";
import { nightRangeText } from "../dates.js";
import { gamesSection } from "./games.js";
import { namesSection } from "./names.js";
import { questionsSection, remarksList, unaskedSettings } from "./questions.js";

/**
 * @param {Ledger} ledger
 * @param {ImportDraft} draft
 * @param {{discard: () => void, commit: () => void}} exits
 */
export function previewView(ledger, draft, { discard, commit }) {
  const { preview } = draft;
  const hasGames = preview !== null && Object.keys(preview.counts).length > 0;
  return [
    h(
      "div.import-preview",
      { class: hasGames && "has-games", inert: draft.isImporting },
      stack(
        fileSection(draft, discard),
        questionsSection(ledger, draft),
        readingSection(ledger, draft),
        hasGames && totalsSection(preview),
      ),
      hasGames && stack(namesSection(ledger.club, draft, preview.names), gamesSection(draft, preview)),
    ),
    hasGames && footer(draft, preview, commit),
  ];
}

/**
 * @param {ImportDraft} draft
 * @param {() => void} discard
 */
function fileSection(draft, discard) {
  const { name, preview, refusal, upload } = draft;
  const shape = preview?.shape && h("small", {}, t(`import.shape.${preview.shape}`));
  const isSending = upload.progress < 1;
  const isWaiting = draft.isPreviewing && (isSending || !preview);
  const progress = h("progress", { value: isSending ? upload.progress : 1 });
  return h(
    "section.box",
    {},
    h(
      "div.import-file",
      {},
      h("h2.grow", {}, h("bdi", {}, name || t("import.pasted")), shape),
      narrowButton(t("import.discard"), discard),
    ),
    isWaiting && h("label.import-progress", {}, isSending ? t("import.sending") : t("import.reading"), progress),
    refusal && problemNote(refusal.message),
    refusal && refusal.code !== "bad_file" && button(t("common.try_again"), () => draft.refresh()),
  );
}

/**
 * @param {Ledger} ledger
 * @param {ImportDraft} draft
 */
function readingSection(ledger, draft) {
  const parts = [remarksList(draft.preview?.remarks ?? []), unaskedSettings(ledger, draft)];
  return parts.some(Boolean) && h("div.box", { key: "reading" }, parts);
}

/** @param {ImportPreview} preview */
function totalsSection({ counts, totals, first_night: first, last_night: last }) {
  const leftOut = dotted(
    counts.duplicate && t("import.count.duplicate", { count: counts.duplicate }),
    counts.skipped && t("import.count.skipped", { count: counts.skipped }),
  );
  return section(
    t("import.totals.title"),
    first && last
      ? h("p.import-count", {}, t("import.games", { count: counts.new }), h("small", {}, nightRangeText(first, last)))
      : h("p", {}, t("import.totals.nothing")),
    leftOut && quiet(leftOut),
    totals.length > 0 && h("ol.import-totals", {}, totals.map(totalLine)),
  );
}

/** @param {ImportedTotal} total */
function totalLine({ name, games, net }) {
  return h("li", {}, named(name), h("small", {}, t("import.games", { count: games })), points(net));
}

/**
 * @param {ImportDraft} draft
 * @param {ImportPreview} preview
 * @param {() => void} commit
 */
function footer(draft, { counts }, commit) {
  const label = counts.new ? t("import.submit", { count: counts.new }) : t("import.submit_none");
  return h(
    "div.sticky-footer",
    {},
    h("div.grow", { role: "status" }, statusOf(draft)),
    primary(label, commit, { disabled: !draft.isReady }),
  );
}

/** @param {ImportDraft} draft */
function statusOf(draft) {
  const doubts = draft.doubtfulNames.length;
  if (draft.isImporting) return t("import.status.importing");
  if (draft.isPreviewing) return t("import.status.checking");
  if (draft.refusal) return draft.refusal.message;
  if (doubts > 0) return pointer(t("import.status.names", { count: doubts }), ".import-doubt");
  if (draft.problems > 0) return pointer(t("import.status.problems", { count: draft.problems }), ".import-games");
  return draft.isReady ? t("import.status.ready") : t("import.status.nothing");
}

/**
 * On a phone, what stands in the way may be several screens off.
 * @param {string} text
 * @param {string} selector
 */
function pointer(text, selector) {
  const onclick = () => document.querySelector(selector)?.closest("section")?.scrollIntoView();
  return h("button.pointer", { type: "button", onclick }, text);
}

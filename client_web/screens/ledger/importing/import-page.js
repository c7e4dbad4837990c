// Bringing a spreadsheet's results into the ledger. The address has `done=SEQ` once an import has been made.

/** @import { Screen } from "../../screen.js" */
/** @import { Ledger } from "../ledger.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { ledgerRoute } from "../../../lib/routes.js";
import { button } from "../../../widgets/ui/controls.js";
import { backOr, bar, quiet, section, stack } from "../../../widgets/ui/page.js";
import { ImportDraft } from "./import-draft.js";
import { outcome, pastImports } from "./past-imports.js";
import { previewView } from "./preview.js";
import { Source, whatCanBeRead } from "./source.js";

/**
 * @param {Ledger} ledger
 * @returns {Screen}
 */
export function open(ledger) {
  const { club } = ledger;
  let imports = ledger.live("imports");
  const reports = ledger.live("report");
  /** @type {ImportDraft | null} */
  let draft = null;
  let isClosed = false;

  /** @param {ImportDraft | null} next */
  const show = (next) => {
    draft?.upload.abandon();
    draft = next;
    scrollTo(0, 0);
    redraw();
  };
  const source = new Source((name, bytes) => {
    if (isClosed) return;
    ledger.go({ done: "" });
    show(new ImportDraft(club, name, bytes));
  });
  const commit = async () => {
    const seq = await draft?.commit();
    if (!seq || isClosed) return;
    source.forgetPasted();
    // The list that was last seen does not have this import.
    imports = ledger.live("imports");
    ledger.go({ done: String(seq) });
    show(null);
  };

  const start = () => {
    const listed = imports.get({})?.imports;
    const made = listed?.find(({ seq, standing }) => String(seq) === ledger.query.done && standing > 0);
    const zone = ledger.periods?.zone;
    const past = listed && zone ? pastImports(club, listed, zone) : quiet(imports.problem || t("common.loading"));
    if (!club.runsClub) return h("div.import-start", {}, forHostsOnly(ledger), past);
    if (made) return h("div.import-start", {}, stack(outcome(ledger, made, reports), importAnother(ledger)), past);
    if (ledger.query.done && !listed) return past;
    return h("div.import-start", source.dropHandlers, stack(source.view(), past), whatCanBeRead());
  };
  const view = () => [
    bar({
      back: { label: t("common.back"), to: backOr(ledgerRoute(club, "standings")) },
      title: t("import.title"),
      note: club.view?.name,
    }),
    h(
      "main.page.importing",
      {},
      draft && club.runsClub ? previewView(ledger, draft, { discard: () => show(null), commit }) : start(),
    ),
  ];
  const close = () => {
    isClosed = true;
    draft?.upload.abandon();
  };
  return { view, title: () => t("import.title"), close };
}

/** @param {Ledger} ledger */
function importAnother(ledger) {
  return button(t("import.done.another"), () => ledger.go({ done: "" }));
}

/** @param {Ledger} ledger */
function forHostsOnly({ club }) {
  return section(
    t("import.hosts_only.title"),
    h("p", {}, t("import.hosts_only.text", { host: club.nameOf(club.view?.host) })),
    button(t("totals.title"), ledgerRoute(club, "totals")),
  );
}

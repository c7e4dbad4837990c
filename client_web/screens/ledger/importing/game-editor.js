// The sheet in which the host corrects one game of a file.

/** @import { PlannedGame } from "../../../net/wire.js" */
/** @import { ImportDraft } from "./import-draft.js" */
import { redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { button } from "../../../widgets/ui/controls.js";
import { form, select } from "../../../widgets/ui/forms.js";
import { closeSheet, closingSheet, openSheet } from "../../../widgets/ui/sheet.js";
import { toast } from "../../../widgets/ui/toast.js";
import { complaintAbout, nightField, pointsFields, pointsIn, runningSum } from "./fields.js";

/**
 * @param {ImportDraft} draft
 * @param {PlannedGame} game
 */
export function openGameEditor(draft, game) {
  const { index, line } = game;
  const before = new Map(Object.entries(game.points));
  const typed = new Map([...before].map(([name, value]) => [name, String(value)]));
  let { night } = game;

  const rows = () => [...typed].map(([name, text]) => ({ id: name, name, text }));
  /**
   * @param {string} name
   * @param {string} text
   */
  const write = (name, text) => {
    typed.set(name, text);
    redraw();
  };
  /** @param {string} chosen */
  const chooseNight = (chosen) => {
    night = chosen;
  };
  const save = () => {
    const complaint = complaintAbout(rows());
    if (complaint) {
      toast(complaint);
      return;
    }
    const changed = rows().filter(({ name, text }) => pointsIn(text) !== (before.get(name) ?? null));
    const points = Object.fromEntries(changed.map(({ name, text }) => [name, pointsIn(text)]));
    // A clash that the host overruled was with the old night.
    draft.changeGame(night === game.night ? { index, points } : { index, points, night, action: undefined });
    closeSheet();
  };
  const restore = closingSheet(() => draft.restoreGame(index));

  openSheet(t("import.editor.title", { line }), () => [
    form(
      t("common.save"),
      save,
      nightField(t("totals.date"), night, chooseNight),
      pointsFields(rows(), write),
      absentees(draft, typed, (name) => write(name, "")),
      runningSum(rows()),
    ),
    draft.changeTo(index) && button(t("import.editor.restore"), restore),
  ]);
}

/**
 * A game that does not add up has often lost a player.
 * @param {ImportDraft} draft
 * @param {Map<string, string>} present
 * @param {(name: string) => void} add
 */
function absentees(draft, present, add) {
  const names = draft.preview?.names.map(({ written }) => written).filter((name) => !present.has(name)) ?? [];
  if (names.length === 0) return null;
  const options = [["", t("common.choose")], ...names.map((name) => [name, name])];
  return select({ name: "absentee", label: t("totals.add"), options, choose: add });
}

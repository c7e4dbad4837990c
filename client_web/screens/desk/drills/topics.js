// What can be drilled. Each key is also a topic of the engine's, in strategy/drills.py.

import { t } from "../../../lib/language.js";
import { GUIDE_ROUTE, GUIDE_RULES } from "../guide-rules.js";
import { DRILLED_LEAKS, describeLeak, LEAKS_ROUTE } from "../leaks/kinds.js";

/**
 * @typedef {object} Topic
 * @property {string} name
 * @property {string} advice Shown while the hand is set.
 * @property {string} [reminder] Shown with its grade.
 * @property {{label: string, to: string}} back
 */

const BACK_TO_LEAKS = { label: t("desk.leaks.title"), to: LEAKS_ROUTE };
const BACK_TO_GUIDE = { label: t("desk.guide.title"), to: GUIDE_ROUTE };

/** @type {Map<string, Topic>} */
export const TOPICS = new Map(DRILLED_LEAKS.map((leak) => [leak, { ...describeLeak(leak), back: BACK_TO_LEAKS }]));

for (const [index, { name, title, text }] of GUIDE_RULES.entries()) {
  const reminder = t("desk.guide.reminder", { number: index + 1, text });
  TOPICS.set(`guide-${name}`, { name: title, advice: text, reminder, back: BACK_TO_GUIDE });
}

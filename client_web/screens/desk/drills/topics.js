// What can be drilled. Each key is also a topic of the engine's, in strategy/drills.py.

import { t } from "../../../lib/language.js";
import { DRILLED_LEAKS, describeLeak, LEAKS_ROUTE } from "../leaks/kinds.js";

/** @typedef {{name: string, advice: string, back: {label: string, to: string}}} Topic */

const BACK_TO_LEAKS = { label: t("desk.leaks.title"), to: LEAKS_ROUTE };

/** @type {Map<string, Topic>} */
export const TOPICS = new Map(DRILLED_LEAKS.map((leak) => [leak, { ...describeLeak(leak), back: BACK_TO_LEAKS }]));

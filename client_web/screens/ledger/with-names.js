/** @import { Child } from "../../lib/dom.js" */
import { spaced, tWithElements } from "../../lib/language.js";
import { named } from "../../widgets/ui/controls.js";

/**
 * A message whose names are elements, spaced as `t` would space its text: "Mei 給阿哲", but "阿哲給林小雨".
 * @param {Parameters<typeof tWithElements>[0]} key
 * @param {Record<string, string>} names
 * @returns {Child[]}
 */
export function withNames(key, names) {
  const elements = Object.fromEntries(Object.entries(names).map(([place, name]) => [place, named(name)]));
  const texts = tWithElements(key, names).map(String);
  return tWithElements(key, elements).map((part, index) => {
    const pair = [texts[index - 1] ?? "", texts[index]];
    return spaced(pair) === pair.join("") ? part : [" ", part];
  });
}

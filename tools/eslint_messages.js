// ESLint rules that keep the client's wording in its catalogues.

import { readFileSync } from "node:fs";

const ENGLISH = JSON.parse(readFileSync(new URL("../client_web/languages/en.json", import.meta.url), "utf8"));
const TRANSLATORS = new Set(["t", "tWithElements"]);
// A capitalised word, or two words with a space between them.
const PROSE = /(^|\s)[A-Z][a-z]+([\s.,:!?…’]|$)|[A-Za-z’]{2,},? [A-Za-z]{2,}/;
// Names of products, of keys and of what is dragged are the same in every language.
const NOT_WORDING = new Set([
  "Twinboard",
  "Enter",
  "Escape",
  "Backspace",
  "Tab",
  "Home",
  "End",
  "Delete",
  "Space",
  "Files",
]);
// Cards as they are typed, and the joker's rank as it is printed.
const CARDS = /^(([2-9TJQKA][shdc]|Jk)[\s/]*)+$/;
// Their texts are for programmers or for the browser.
const UNREAD_CALLS = /^(console\.\w+|Error|matchMedia|CSS\.supports|.*\.(querySelector(All)?|closest|matches))$/;

/** The names of the values that a message takes, in any of its forms. */
function valuesIn(message) {
  const isPlural = typeof message !== "string";
  const forms = isPlural ? Object.values(message).join() : message;
  return new Set([...[...forms.matchAll(/\{(\w+)\}/g)].map(([, name]) => name), ...(isPlural ? ["count"] : [])]);
}

const noBareText = {
  create(context) {
    const check = (node, text) => {
      const callee = node.parent.callee && context.sourceCode.getText(node.parent.callee);
      const isClassOrKey = node.parent.key === node || node.parent.key?.name === "class";
      const isFeatureTest = node.parent.operator === "in";
      const isUnread = isClassOrKey || isFeatureTest || UNREAD_CALLS.test(callee ?? "");
      if (isUnread || !PROSE.test(text) || NOT_WORDING.has(text) || CARDS.test(text)) return;
      context.report({ node, message: "Text for players belongs in client_web/languages/." });
    };
    return {
      Literal: (node) => typeof node.value === "string" && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map((part) => part.value.cooked).join("0")),
    };
  },
};

const allValuesGiven = {
  create: (context) => ({
    CallExpression(node) {
      const [key, values] = node.arguments;
      if (!TRANSLATORS.has(node.callee.name) || !Object.hasOwn(ENGLISH, key.value)) return;
      const properties = values ? values.properties : [];
      if (!properties?.every((property) => property.key)) return;
      const wanted = [...valuesIn(ENGLISH[key.value])].sort().join(", ");
      const given = properties.map((property) => property.key.name).sort();
      if (given.join(", ") !== wanted) context.report({ node, message: `This message's values are: ${wanted}.` });
    },
  }),
};

export default { rules: { "no-bare-text": noBareText, "all-values-given": allValuesGiven } };

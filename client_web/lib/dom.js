// Screens describe themselves with h(), and render() changes only the DOM that differs.
// Text always becomes a text node, so nothing that a player types is ever parsed as markup.

/**
 * @typedef {Record<string, any>} Props Attributes and `on…` handlers, plus `key`, `style` and `mounted(element)`.
 * @typedef {{tag: string, props: Props, children: (Node | string)[]}} Node
 * @typedef {Node | string | number | false | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 */

const SVG_TAGS = new Set(["svg", "path", "use", "rect", "circle", "text", "g"]);
const LIVE_PROPS = new Set(["value", "checked", "selected"]);
/** @type {WeakMap<ChildNode, Node>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag with optional classes, as in `button.primary`.
 * @param {Props | null} [props]
 * @param {Children} children
 * @returns {Node}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flatten(children) };
}

/** @param {Children} children @returns {(Node | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    return typeof child === "number" ? String(child) : child || [];
  });
}

/** @param {Element} parent @param {Children} children */
export function render(parent, ...children) {
  const wanted = flatten(children);
  const spare = [...parent.childNodes];
  const kept = wanted.map((child) => {
    const index = spare.findIndex((node) => fits(node, child));
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  // Removing first leaves the others in place, and an element that is moved loses the focus.
  for (const node of spare) node.remove();
  wanted.forEach((child, index) => {
    const node = kept[index] ?? create(child);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** @param {ChildNode} node @param {Node | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === child.tag && old.props.key === child.props.key;
}

/** @param {Node | string} child */
function create(child) {
  if (typeof child === "string") return new Text(child);
  return document.createElementNS(
    `http://www.w3.org/${SVG_TAGS.has(child.tag) ? "2000/svg" : "1999/xhtml"}`,
    child.tag,
  );
}

/** @param {HTMLElement} element @param {Node} node */
function update(element, node) {
  const old = drawn.get(element);
  drawn.set(element, node);
  render(element, node.children);
  for (const name of Object.keys({ ...old?.props, ...node.props })) {
    const value = node.props[name];
    if (value === old?.props[name] || name === "key" || name === "mounted") continue;
    if (name.startsWith("on") || LIVE_PROPS.has(name)) Object.assign(element, { [name]: value ?? null });
    else if (name === "style") for (const part in value) element.style.setProperty(part, value[part]);
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  if (!old && node.props.mounted) queueMicrotask(() => node.props.mounted(element));
}

let paint = () => {};
let due = false;

/** @param {() => void} painter */
export function paintWith(painter) {
  paint = painter;
}

/** Draw the page again, once however often it is asked for in this task. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    paint();
  });
}

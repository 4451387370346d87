/**
 * The element that index.html is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function one(selector, kind) {
  const found = document.querySelector(selector);
  if (!found || (kind && !(found instanceof kind))) throw new Error(`No ${selector} in the page`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
export function all(selector, kind) {
  const found = [...document.querySelectorAll(selector)].filter((each) => each instanceof kind);
  return /** @type {T[]} */ (found);
}

/**
 * A new element. Strings among its children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 */
export function create(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Writing the same text again would make a screen reader repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function createSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Gives the parent one child for each item. Children are kept and updated, which is quick enough
 * for every frame and leaves the focus where it is.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {() => HTMLElement} make
 * @param {(child: HTMLElement, item: T, index: number) => void} update
 */
export function mirrorList(parent, items, make, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    const child = parent.children[index] ?? parent.appendChild(make());
    update(/** @type {HTMLElement} */ (child), item, index);
  });
}

/**
 * A canvas that is not in the page.
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  const context = create("canvas", { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  return /** @type {CanvasRenderingContext2D} */ (context);
}

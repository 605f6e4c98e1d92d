/**
 * An element that the page is known to have.
 * @template {Element} T
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(within, selector, kind) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`No ${selector}`);
  return element;
}

/**
 * @template {Element} T
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
export function findAll(within, selector, kind) {
  return [...within.querySelectorAll(selector)].flatMap((element) => (element instanceof kind ? [element] : []));
}

/**
 * The text of a `data-` attribute, with the values in place of its `@` signs.
 * @param {Element} element
 * @param {string} name
 * @param {(string | number)[]} values
 */
export function data(element, name, ...values) {
  return (element.getAttribute(`data-${name}`) ?? '').replace(/@/g, () => String(values.shift() ?? '@'));
}

/**
 * @template {Element} T
 * @param {T} element
 */
export function copyOf(element) {
  return /** @type {T} */ (element.cloneNode(true));
}

/**
 * An element. Strings become text nodes, so nothing in a window is ever parsed as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  Object.assign(element, Object.fromEntries(given));
  element.append(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) => el("button", { type: "button", onclick }, label);

/** @param {string | null | undefined} text */
export const hint = (text) => (text ? el("p", { className: "hint" }, text) : null);

/** @import { Field, Host } from "../types/host.ts" */
import { button, el, hint } from "./dom.js";
import { Refusal } from "./server.js";
import { messageOf } from "./util.js";

/** @typedef {{element: HTMLElement, read: () => unknown}} Control */
/** @typedef {Record<string, any>} Values What was filled in. Blanks are left out. */

/**
 * A form that stays as it was filled in, and says why, when sending it fails.
 * @param {Host} host
 * @param {Field[]} fields
 * @param {{label: string, run: (values: Values) => Promise<unknown>}} submit
 * @param {{label: string, run: () => Promise<unknown>}[]} others
 */
export function form(host, fields, submit, ...others) {
  const controls = fields.map((field) => ({ field, ...control(host, field) }));
  const problem = el("p", { className: "problem", role: "alert" });
  const buttons = [
    el("button", { type: "submit" }, submit.label),
    ...others.map(({ label, run }) => button(label, () => attempt(run))),
  ];

  function values() {
    const entries = controls.map(({ field, read }) => [field.key, read()]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** @param {() => Promise<unknown>} run */
  async function attempt(run) {
    if (buttons[0].disabled) return;
    for (const each of buttons) each.disabled = true;
    problem.textContent = "";
    try {
      await run();
    } catch (error) {
      problem.textContent = explain(host, error);
    } finally {
      for (const each of buttons) each.disabled = false;
    }
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(() => submit.run(values()));
  }

  const rows = controls.map(({ field, element }) => {
    const row =
      field.kind === "many"
        ? el("fieldset", {}, el("legend", {}, field.label), element)
        : el("label", { className: "row" }, el("span", {}, field.label), element);
    return el("div", {}, row, hint(field.hint));
  });
  return el("form", { onsubmit }, ...rows, problem, el("footer", {}, ...buttons));
}

/**
 * A browser reports a CORS refusal exactly as it does a dead server: with a bare TypeError.
 * @param {Host} host
 * @param {unknown} error
 */
export function explain(host, error) {
  if (error instanceof Refusal && error.code) return error.message;
  const unreachable = [Refusal, TypeError, DOMException].some((kind) => error instanceof kind);
  return unreachable
    ? host.say("Error.Unreachable", { reason: messageOf(error) })
    : messageOf(error);
}

/**
 * @param {Host} host
 * @param {Field} field
 * @returns {Control}
 */
function control(host, field) {
  const { key: name, kind, required, initial, options = [] } = field;
  if (kind === "boolean") {
    const element = el("input", { name, type: "checkbox", checked: initial === true });
    return { element, read: () => element.checked };
  }
  if (kind === "one") {
    const choices = options.map(({ key, label }) => el("option", { value: String(key) }, label));
    const element = el("select", { name, required }, el("option", { value: "" }), ...choices);
    element.selectedIndex = options.findIndex(({ key }) => key === initial) + 1;
    return { element, read: () => options[element.selectedIndex - 1]?.key };
  }
  if (kind === "many") {
    const ticked = Array.isArray(initial) ? initial : [];
    const type = field.min === 1 && field.max === 1 ? "radio" : "checkbox";
    const boxes = options.map(({ key }) =>
      el("input", { name, type, value: String(key), checked: ticked.includes(key) }),
    );
    const labels = options.map(({ label }, at) => el("label", {}, boxes[at], label));
    const read = () => options.filter((_, at) => boxes[at].checked).map(({ key }) => key);
    return { element: el("div", {}, ...labels), read };
  }
  const element = typedInto(field);
  element.value = ["string", "number"].includes(typeof initial) ? String(initial) : "";
  return {
    element,
    read: () => (element.value.trim() ? parse(host, field, element.value) : undefined),
  };
}

/** @param {Field} field */
function typedInto({ key: name, kind, required, min, max }) {
  if (["text", "lines", "json"].includes(kind)) return el("textarea", { name, required, rows: 2 });
  if (kind !== "number") {
    const type = kind === "password" ? kind : "text";
    return el("input", { name, required, type, autocomplete: "off" });
  }
  return el("input", {
    name,
    required,
    type: "number",
    min: min?.toString(),
    max: max?.toString(),
  });
}

/**
 * @param {Host} host
 * @param {Field} field
 * @param {string} text
 */
function parse(host, { kind, label }, text) {
  if (kind === "number") return Number(text);
  if (kind === "lines")
    return text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  if (kind === "faces") {
    if (/[^\d\s,]/.test(text)) throw new Error(host.say("Error.Faces", { label }));
    return (text.match(/\d+/g) ?? []).map(Number);
  }
  if (kind !== "json") return text;
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${label}: ${messageOf(error)}`);
  }
}

// An editor for a game file, which shows each mistake at its line.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { FileButton, save, textOf } from "./files.js";
import { notify } from "./sending.js";
import { html, useLatest } from "./view.js";

const MOST_MIB = 4;
const LONG = 50_000;
const PAUSE_MS = 800;
const OF_A_FILE = ["INVALID_INPUT", "UNREADABLE_BODY"];
// The two forms in which a refusal names a line.
const PLACED = [
  /^Line (?<line>\d+) of the homebrew file: (?<problem>.*)/,
  /^(?<place>.*?) \(line (?<line>\d+)\): (?<problem>.*)/,
];

/** The mistakes that a refusal lists, each with a `problem`, and perhaps a `line` and a `place`. */
export function mistakesIn(error) {
  if (!OF_A_FILE.includes(error?.code)) return [];
  return error.message.split("\n").map((text) => {
    const { line, place, problem } = PLACED.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
    return { line: Number(line) || null, place, problem: problem ?? text };
  });
}

export const tellOf = ({ length }) =>
  `The file has ${length === 1 ? "a mistake" : `${length} mistakes`}, so nothing has changed.`;

/** Gives `noting(send)`, which keeps the `mistakes` of a request that has a file among its parts. */
export function useMistakes() {
  const [mistakes, setMistakes] = useState([]);
  async function noting(send) {
    setMistakes([]);
    try {
      return await send();
    } catch (error) {
      const found = mistakesIn(error);
      if (!found.some(({ line }) => line)) throw error;
      setMistakes(found);
      throw new Error(tellOf(found));
    }
  }
  return { mistakes, noting };
}

/**
 * Gives the text as it is typed, and a way to `type`. Keeping a draft of a long file is slow, so
 * `set` gets that only at a pause, or when the typist turns to anything else.
 */
function useTyping(kept, set) {
  const [, redraw] = useState();
  const [latest, own] = [useLatest(set), useRef({ unkept: null }).current];
  function keep() {
    clearTimeout(own.timer);
    const { unkept } = own;
    own.unkept = null;
    if (unkept !== null) latest.current(unkept);
  }
  useLayoutEffect(() => {
    const leaving = new AbortController();
    for (const type of ["pointerdown", "focusout", "pagehide", "visibilitychange"]) {
      addEventListener(type, keep, { capture: true, signal: leaving.signal });
    }
    return () => {
      leaving.abort();
      keep();
    };
  }, []);
  function type(text) {
    own.unkept = text;
    if (text.length < LONG) return keep();
    clearTimeout(own.timer);
    own.timer = setTimeout(keep, PAUSE_MS);
    redraw({});
  }
  return [own.unkept ?? kept, type];
}

function Code({ kept, set, mistakes, area }) {
  const [text, type] = useTyping(kept, set);
  const margin = useRef();
  const count = useMemo(() => text.split("\n").length, [text]);
  const numbers = useMemo(() => Array.from({ length: count }, (_, at) => at + 1).join("\n"), [count]);
  const keepLevel = () => (margin.current.style.translate = `0 ${-area.current.scrollTop}px`);
  useLayoutEffect(() => void keepLevel());
  const lines = new Set(mistakes.map(({ line }) => line).filter((line) => line && line <= count));

  /** A new line starts as deep as the one above it. Tab is left for moving on. */
  function indent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const { value, selectionStart } = event.target;
    const line = value.slice(value.lastIndexOf("\n", selectionStart - 1) + 1, selectionStart);
    const depth = line.match(/^[ ]*(- )?/)[0].length;
    const same = line.trimEnd().endsWith(":") ? depth + 2 : line.match(/^[ ]*/)[0].length;
    // Unlike setting the value, this leaves the browser's own undo working.
    if (document.execCommand("insertText", false, `\n${" ".repeat(same)}`)) event.preventDefault();
  }
  return html`
    <div class="code" style=${{ "--lines": count, "--digits": String(count).length }}>
      <div class="margin" aria-hidden="true" ref=${margin}>
        ${[...lines].map((line) => html`<i style=${{ "--line-number": line }} />`)}
        <pre>${numbers}</pre>
      </div>
      <textarea aria-label="The file's text" aria-invalid=${mistakes.length > 0} wrap="off"
        spellcheck=${false} autocapitalize="off" autocomplete="off" ref=${area} value=${text}
        onInput=${(event) => type(event.target.value)} onScroll=${keepLevel} onKeyDown=${indent} />
    </div>
  `;
}

function goTo(area, line) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const text = lines[line - 1] ?? "";
  const at = start + text.length - text.trimStart().length;
  area.setSelectionRange(at, at);
  area.focus();
  const height = Number.parseFloat(getComputedStyle(area).lineHeight);
  area.scrollTo(0, (line - 0.5) * height - area.clientHeight / 2);
}

/**
 * The `Control` of a field whose value is a file's text. The field gives the `mistakes`, the
 * text as it was `saved`, and a `fileName` to download it under. An `optional` one has no editor
 * until a file has been opened.
 */
export function FileEditor({ field, value, set }) {
  const { mistakes, fileName, optional } = field;
  const area = useRef();
  const isOpen = !optional || typeof value === "string";
  const [latest, untyped] = [useLatest({ value, set }), useRef(null)];
  function replace(text) {
    const { value: old, set } = latest.current;
    if (old && old !== untyped.current && old !== field.saved && old !== text) {
      const offer = { label: "Bring it back", act: () => latest.current.set(old) };
      notify("What you typed was put aside.", { offer });
    }
    set((untyped.current = text));
  }
  const take = ([{ name, bytes }]) => replace(textOf(name, bytes));
  const row = ({ line, place, problem }) => html`
    <li>
      <button type="button" onClick=${() => goTo(area.current, line ?? 1)}>
        ${line && html`<b>Line ${line}</b> `}<small>${place}</small> <span>${problem}</span>
      </button>
    </li>
  `;
  return html`
    <div class="field file-editor">
      <div class="buttons">
        <${FileButton} label="Homebrew file" mostMiB=${MOST_MIB} take=${take}
          text=${optional ? "Open a homebrew file…" : "Open a file…"} />
        ${
          fileName &&
          value &&
          html`<button type="button" class="small" onClick=${() => save(fileName, value)}>
            Download
          </button>`
        }
        ${
          optional &&
          isOpen &&
          html`<button type="button" class="small quiet" onClick=${() => replace(null)}>
            Leave it out
          </button>`
        }
      </div>
      ${
        isOpen
          ? html`
            <${Code} kept=${value ?? ""} set=${set} mistakes=${mistakes} area=${area} />
            <ul class="mistakes" aria-label="Mistakes">${mistakes.map(row)}</ul>
          `
          : html`<small>Optional: moves of your own, or a whole game.</small>`
      }
    </div>
  `;
}

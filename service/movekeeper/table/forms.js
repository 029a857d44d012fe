// Forms and buttons that make a request, and show its refusal beside them.
//
// Nothing here is modal, so that the safety pause is always within reach.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Fields } from "./fields.js";
import { blank, mapFields } from "./schema.js";
import { html } from "./view.js";
import { titleOf } from "./words.js";

export const NAME = { key: "name", label: "Name", kind: "text", required: true, max: 200 };
export const REASON = { key: "reason", label: "Reason, for the log", kind: "text" };

/** The server's words, less the versions and paths that are meant for programmers. */
function plainly({ code, field, message }) {
  if (code === "VERSION_CONFLICT") return "Somebody has just changed this. Look, and start again.";
  const name = field?.split(".").findLast((part) => Number.isNaN(Number(part)));
  return name ? message.replace(`${field}:`, `${titleOf(name)}:`) : message;
}

export const Refused = ({ error }) =>
  error && html`<p class="refusal" role="alert">${plainly(error)}</p>`;

/** Gives `run(act)`, which does nothing while an earlier act is `busy`, and its last `error`. */
export function useRequest() {
  const [state, setState] = useState({ busy: false });
  const running = useRef(false);
  async function run(act) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await act();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
    running.current = false;
  }
  return { ...state, run };
}

export function Action({ act, children, ...button }) {
  const { run, busy, error } = useRequest();
  return html`
    <button type="button" ...${button} aria-busy=${busy} onClick=${() => run(act)}>
      ${children}
    </button>
    <${Refused} error=${error} />
  `;
}

/**
 * `actions` maps each button's label to a function of the values, and of those that the form
 * opened with. The first is the main one. `close` is called on success, Cancel and Escape.
 * `preview(values, busy)` is drawn above the buttons. The action labelled `unchecked` may be sent
 * with required fields empty.
 */
export function Form({ fields = [], initial, actions, close, preview, unchecked, children }) {
  const [opened] = useState(initial);
  const [edits, setEdits] = useState(initial);
  const { run, busy, error } = useRequest();
  const values = { ...mapFields(fields, blank), ...edits };
  const labels = Object.keys(actions);

  function submit(event) {
    event.preventDefault();
    run(async () => {
      await actions[event.submitter?.value ?? labels[0]](values, opened);
      close?.();
    });
  }
  function escape(event) {
    if (event.key !== "Escape" || !close) return;
    event.stopPropagation();
    close();
  }
  return html`
    <form onSubmit=${submit} onKeyDown=${escape}>
      ${children}
      <${Fields} fields=${fields} values=${values} set=${setEdits} />
      ${preview?.(values, busy)}
      <${Refused} error=${error} />
      <div class="buttons">
        ${labels.map(
          (label, at) => html`
            <button value=${label} class=${at ? "" : "main"} aria-busy=${busy}
              formNoValidate=${label === unchecked}>${label}</button>
          `,
        )}
        ${close && html`<button type="button" class="quiet" onClick=${close}>Cancel</button>`}
      </div>
    </form>
  `;
}

/** A ref for something that takes the focus when it appears. */
export function useFocus() {
  const ref = useRef();
  useLayoutEffect(() => ref.current.focus(), []);
  return ref;
}

function Drawer({ label, children }) {
  return html`
    <div class="drawer" role="group" aria-label=${label} tabindex="-1" ref=${useFocus()}>
      ${children}
    </div>
  `;
}

/** A button that opens a drawer. Its child is a function of `close`. */
export function Opener({ label, name = label, kind = "small", children }) {
  const [open, setOpen] = useState(false);
  const button = useRef();
  function close() {
    setOpen(false);
    // A prompt may have taken the focus meanwhile.
    if (!document.activeElement.closest(".prompt")) button.current?.focus();
  }
  return html`
    <button type="button" class=${kind} ref=${button} aria-label=${name} aria-expanded=${open}
      onClick=${() => setOpen(!open)}>${label}</button>
    ${open && html`<${Drawer} label=${name}>${children(close)}<//>`}
  `;
}

/** An opener for a form with one action, such as a confirmation. */
export function Ask({ fields, initial, submit, act, children, ...opener }) {
  const form = (close) => html`
    <${Form} fields=${fields} initial=${initial} actions=${{ [submit]: act }} close=${close}>
      ${children && html`<p>${children}</p>`}
    <//>
  `;
  return html`<${Opener} ...${opener}>${form}<//>`;
}

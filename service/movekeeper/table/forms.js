// Forms and buttons that make a request, and show its refusal beside them.
//
// Nothing here is modal, so that the safety pause is always within reach.

import { createContext } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Clashes } from "./clashes.js";
import { draftAt, Place, useDraft, useHasDraft } from "./drafts.js";
import { Fields } from "./fields.js";
import { alike, merge } from "./merge.js";
import { Refused, useCatchingUp, useRequest } from "./requests.js";
import { blank, mapFields } from "./schema.js";
import { useErrandOf } from "./sending.js";
import { lessSent, offerBack, useRescue } from "./unsent.js";
import { html, useLatest } from "./view.js";

export const NAME = { key: "name", label: "Name", kind: "text", required: true, max: 200 };
export const REASON = { key: "reason", label: "Reason, for the log", kind: "text" };

const CLASH = "Somebody else changed the same thing meanwhile. Pick which stays, and save again.";

// The name of the Opener that a form is in.
const OpenerContext = createContext(null);

/** The second tap of a double one may land on a button that the first brought under the finger. */
const isSecondTap = (click) => click.detail > 1;

/** `unstoppable` is for a write that cannot be withdrawn. An `urgent` one takes any tap. */
export function Action({ act, unstoppable, urgent, children, ...button }) {
  const { run, busy, error } = useRequest();
  function press(click) {
    if (isSecondTap(click) && !urgent) return;
    const label = button["aria-label"] ?? click.currentTarget.textContent.trim();
    run(() => act(), { label, unstoppable });
  }
  return html`
    <button type="button" ...${button} aria-busy=${busy} onClick=${press}>${children}</button>
    <${Refused} error=${error} />
  `;
}

/** A form's `edits`, and the `base` that they were made to. Its draft has no `secret` field. */
function useEdits(name, fields, start) {
  const [drafted, keep, key] = useDraft(name || "");
  const [unnamed, setUnnamed] = useState();
  const [secrets, setSecrets] = useState();
  const [kept, setKept] = name ? [drafted, keep] : [unnamed, setUnnamed];
  function set(next) {
    const secret = fields.filter((field) => field.secret);
    setSecrets(next && mapFields(secret, (field) => next.edits[field.key]));
    setKept(next && { ...next, edits: { ...next.edits, ...mapFields(secret, () => null) } });
  }
  const { base, edits } = kept ?? { base: start, edits: start };
  return { base, edits: { ...edits, ...secrets }, set, key: name ? key : undefined, kept };
}

/**
 * `actions` maps each button's label to a function of the values, and of those that they replace.
 * The first is the main one. `close` is called on success, Cancel and Escape.
 * `preview(values, busy)` is drawn above the buttons. The action labelled `unchecked` may be sent
 * with required fields empty. `label` names the form in the list of what is being sent.
 *
 * `draft` names the form's draft (see drafts.js), and `false` keeps none. Success and Cancel
 * discard it, but Escape does not.
 *
 * An editor gives `current`, the thing's values as they are now, in place of `initial`. Its action
 * then gets both sides' changes, and should send the thing's present version as `expectedVersion`.
 * After a conflict the form catches up, merges, and calls the action again.
 */
export function Form(props) {
  const { fields = [], initial, current, actions, close, preview, unchecked, children } = props;
  const labels = Object.keys(actions);
  const opener = useContext(OpenerContext);
  const [opened] = useState(initial);
  const now = current && mapFields(fields, ({ key }) => current[key] ?? null);
  const name = props.draft ?? (opener && labels[0]);
  const { base, edits, kept, set, key } = useEdits(name, fields, now ?? opened);
  const { run, error, clear } = useRequest();
  const catchingUp = useCatchingUp();
  const [picks, setPicks] = useState(null);
  const [form, escaped, ownKey] = [useRef(), useRef(false), useId()];
  const errand = useErrandOf(key ?? ownKey);
  const busy = Boolean(errand);

  const blanks = mapFields(fields, blank);
  const values = { ...blanks, ...edits };
  const merged = () => merge({ kind: "group", fields }, base, values, now, picks ?? {});
  const latest = useLatest({ actions, values, now, merged, close });
  useRescue(form, key, fields, () => busy || escaped.current);

  // Other people's changes show in an open editor, but never under somebody who is typing in it.
  useLayoutEffect(() => {
    if (!now || !kept || busy || alike(base, now)) return;
    if (form.current.querySelector("input:focus, textarea:focus")) return;
    const { value, clashes } = merged();
    // Nothing is left of a draft that another tab has saved.
    if (clashes.length === 0) set(alike(value, now) ? undefined : { base: now, edits: value });
  }, [now && JSON.stringify(now)]);

  /** Gives the values that the form held when they were sent. */
  async function send(label) {
    const { actions, values, now, merged } = latest.current;
    const { value, clashes } = now ? merged() : { value: values, clashes: [] };
    if (clashes.some(({ open }) => open)) {
      setPicks((old) => old ?? {});
      throw new Error(CLASH);
    }
    await actions[label](value, now ?? opened);
    return values;
  }
  /** What was typed while the form was on its way must be neither lost nor sent with it again. */
  function keepUnsent(sent) {
    const typed = draftAt(key).edits;
    if (now) set({ base: sent, edits: typed });
    else if (!close) set({ base, edits: lessSent(fields, typed, sent) });
    else offerBack(key, fields, sent);
  }
  function submit(event) {
    event.preventDefault();
    if (busy) return;
    const label = event.submitter?.value ?? labels[0];
    const what = props.label ?? opener;
    async function act({ discard }) {
      const sent = await (now ? catchingUp(() => send(label)) : send(label));
      setPicks(null);
      if (!discard() && !alike({ ...blanks, ...draftAt(key).edits }, sent)) {
        keepUnsent(sent);
        if (now || !close) return;
      }
      set(undefined);
      if (form.current) latest.current.close?.();
    }
    run(act, { label: what && what !== label ? `${what}: ${label}` : label, draft: key ?? ownKey });
  }
  function edit(next) {
    clear();
    set({ base, edits: next });
  }
  function cancel() {
    errand?.stop();
    offerBack(key, fields, base);
    set(undefined);
    close();
  }
  function escape(event) {
    if (event.key !== "Escape" || !close) return;
    event.stopPropagation();
    escaped.current = true;
    errand?.stop();
    close();
  }
  return html`
    <form onSubmit=${submit} onKeyDown=${escape} onInvalidCapture=${unfold} ref=${form}>
      ${children}
      <${Fields} fields=${fields} values=${values} set=${edit} />
      ${preview?.(values, busy)}
      ${
        picks &&
        html`<${Clashes} clashes=${merged().clashes} picks=${picks}
          setPicks=${(next) => (clear(), setPicks(next))} />`
      }
      <${Refused} error=${error} />
      <div class="buttons">
        ${labels.map(
          (label, at) => html`
            <button value=${label} class=${at ? "" : "main"} aria-busy=${busy}
              formNoValidate=${label === unchecked}
              onClick=${(click) => isSecondTap(click) && click.preventDefault()}>${label}</button>
          `,
        )}
        ${close && html`<button type="button" class="quiet" onClick=${cancel}>Cancel</button>`}
      </div>
    </form>
  `;
}

/** A browser cannot point at a wrong field that is folded away. */
function unfold({ target }) {
  for (let at = target.closest("details"); at; at = at.parentElement.closest("details")) {
    at.open = true;
  }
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

/**
 * A button that opens a drawer. Its child is a function of `close`. It opens by itself for a draft
 * that is left inside. Drafts are kept under its name: if that can change or is not unique, give
 * an id as `place`.
 */
export function Opener({ label, name = label, place, kind = "small", children }) {
  const [firstName] = useState(name);
  const drafted = useHasDraft(place ?? firstName);
  const [open, setOpen] = useState(drafted);
  useEffect(() => void (drafted && setOpen(true)), [drafted]);
  const button = useRef();
  function close() {
    setOpen(false);
    // A prompt may have taken the focus meanwhile.
    if (!document.activeElement.closest(".prompt")) button.current?.focus();
  }
  return html`
    <button type="button" class="${kind} ${drafted && !open ? "drafted" : ""}" ref=${button}
      aria-label=${name} aria-expanded=${open} onClick=${() => setOpen(!open)}>${label}</button>
    ${
      open &&
      html`
      <${Drawer} label=${name}>
        <${OpenerContext.Provider} value=${name}>
          <${Place} name=${place ?? firstName}>${children(close)}<//>
        <//>
      <//>
    `
    }
  `;
}

/** An opener for a form with one action, such as a confirmation. */
export function Ask({ fields, initial, current, submit, act, children, ...opener }) {
  const form = (close) => html`
    <${Form} fields=${fields} initial=${initial} current=${current} actions=${{ [submit]: act }}
      close=${close}>
      ${children && html`<p>${children}</p>`}
    <//>
  `;
  return html`<${Opener} ...${opener}>${form}<//>`;
}

// Giving back words that were typed in a form and never sent. `key` is that of the form's draft.

import { useLayoutEffect } from "preact/hooks";
import { copy } from "./clipboard.js";
import { draftAt, keepDraft } from "./drafts.js";
import { notify } from "./sending.js";
import { useLatest } from "./view.js";

// Fewer letters than this are quicker to type again than to read a notice about.
const WORTH_KEEPING = 20;

function textsOf({ kind, fields, item }, value) {
  if (!value) return [];
  if (kind === "group") return fields.flatMap((field) => textsOf(field, value[field.key]));
  if (kind === "list") return value.flatMap((each) => textsOf(item, each));
  return ["text", "prose"].includes(kind) ? [value] : [];
}

const textIn = (fields, values) => textsOf({ kind: "group", fields }, values).join("\n");

/** Call it before a draft is discarded. It offers it back, if it has enough words that `old` lacks. */
export function offerBack(key, fields, old) {
  const draft = draftAt(key);
  const wordsIn = (values) => textIn(fields, values).match(/\S+/g) ?? [];
  const known = new Set(wordsIn(old));
  const added = wordsIn(draft?.edits).filter((word) => !known.has(word));
  if (added.join("").length < WORTH_KEEPING) return;
  const offer = { label: "Bring it back", act: () => keepDraft(key, draft) };
  notify("What you typed was put aside.", { offer });
}

/** The values less the prose that was `sent`, where the typist has gone on from its end. */
export function lessSent(fields, values, sent) {
  const left = { ...values };
  for (const { key, kind } of fields) {
    if (kind !== "prose" || !sent[key] || !left[key]?.startsWith(sent[key])) continue;
    left[key] = left[key].slice(sent[key].length).trimStart();
  }
  return left;
}

/**
 * Offers the text of a form that leaves the page while somebody types in it, as when its question
 * is called off. `isMeant()` says whether the typist closed it.
 */
export function useRescue(form, key, fields, isMeant) {
  const latest = useLatest({ key, fields, isMeant });
  useLayoutEffect(() => {
    const element = form.current;
    // On an iPhone, a tap on a button elsewhere may leave the focus in the form.
    let turnedAway = false;
    const note = ({ target }) => (turnedAway = !element.contains(target));
    const over = new AbortController();
    for (const type of ["pointerdown", "input"]) {
      addEventListener(type, note, { capture: true, signal: over.signal });
    }
    return () => {
      over.abort();
      const { key, fields, isMeant } = latest.current;
      const text = textIn(fields, draftAt(key)?.edits);
      const typing = document.hasFocus() && element.contains(document.activeElement);
      if (!text || !typing || turnedAway || isMeant()) return;
      const offer = { label: "Copy my text", act: () => copy(text) };
      notify("The form that you were typing in has gone.", { alarm: true, offer });
    };
  }, []);
}

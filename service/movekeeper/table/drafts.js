// What has been typed and not yet sent. It outlasts a reload, another pane and a closed tab.
//
// A Form inside an Opener keeps a draft by itself, and any other when it is given `draft="a name"`.
// Anything else that holds somebody's work uses `useDraft` in place of `useState`:
//
//   const [step, setStep] = useDraft(`new character`);    // setStep(undefined) discards it
//
// A name need only be unique within its Place. Each seat is one, and so is each Opener.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { html, watched } from "./view.js";

const PREFIX = "movekeeper.draft";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const PlaceContext = createContext(PREFIX);
const changes = watched();
// This tab's drafts in full, with the files and passwords that are never stored.
const held = new Map();

const keyIn = (place, name) => `${place}/${encodeURIComponent(name)}`;
const keysUnder = (key, keys) => keys.filter((each) => `${each}/`.startsWith(`${key}/`));
const lessFiles = (_, value) => (value instanceof File ? null : value);

function storedIn(storage, key) {
  try {
    return JSON.parse(storage.getItem(key));
  } catch {
    return null;
  }
}

// Two tabs may each have a draft of one form, so a tab's own storage comes last, and wins.
for (const storage of [localStorage, sessionStorage]) {
  for (const key of keysUnder(PREFIX, Object.keys(storage))) {
    const stored = storedIn(storage, key);
    if (Date.now() - stored?.at < KEPT_MS) {
      held.set(key, stored.value);
      store(sessionStorage, key, JSON.stringify(stored));
    } else storage.removeItem(key);
  }
}

function store(storage, key, text) {
  try {
    storage.setItem(key, text);
  } catch {
    // The storage is full. An older draft must not come back in this one's place.
    storage.removeItem(key);
  }
}

/** Keeps a draft by its full key, or discards it. `storable` is the part that may go to disk. */
export function keepDraft(key, value, storable = value) {
  if (value === undefined) {
    held.delete(key);
    if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
    sessionStorage.removeItem(key);
  } else {
    held.set(key, value);
    const text = JSON.stringify({ at: Date.now(), value: storable }, lessFiles);
    for (const storage of [localStorage, sessionStorage]) store(storage, key, text);
  }
  changes.tell();
}

/** Gives a way to discard a draft later, which does nothing, and is false, if it has changed. */
export function toDiscard(key) {
  const sent = held.get(key);
  return () => {
    if (held.has(key) && held.get(key) !== sent) return false;
    keepDraft(key, undefined);
    return true;
  };
}

/** Discards all that was typed in any outermost Place but these, as at a seat that is forgotten. */
export function keepDraftsOnlyIn(places) {
  const keys = keysUnder(PREFIX, [...held.keys(), ...Object.keys(localStorage)]);
  const kept = new Set(places.flatMap((name) => keysUnder(keyIn(PREFIX, name), keys)));
  for (const key of keys.filter((each) => !kept.has(each))) {
    localStorage.removeItem(key);
    keepDraft(key, undefined);
  }
}

/** Keeps the names of the drafts inside it apart from all others. */
export function Place({ name, children }) {
  const place = keyIn(useContext(PlaceContext), name);
  return html`<${PlaceContext.Provider} value=${place}>${children}<//>`;
}

/** Gives the draft or else `initial`, a way to set it, and its full key. */
export function useDraft(name, initial) {
  const key = keyIn(useContext(PlaceContext), name);
  changes.use(() => held.get(key));
  const keep = (value, storable) => keepDraft(key, value, storable);
  return [held.has(key) ? held.get(key) : initial, keep, key];
}

/** Whether there is a draft of this name, or any inside the Place of this name. */
export function useHasDraft(name) {
  const key = keyIn(useContext(PlaceContext), name);
  return changes.use(() => keysUnder(key, [...held.keys()]).length > 0);
}

/** Like `useState`, for where somebody is on the page. It outlasts a reload of this tab alone. */
export function useTabState(name, initial) {
  const key = `movekeeper.tab.${name}`;
  const [value, setValue] = useState(() => storedIn(sessionStorage, key) ?? initial);
  function set(next) {
    store(sessionStorage, key, JSON.stringify(next ?? null));
    setValue(next);
  }
  return [value, set];
}

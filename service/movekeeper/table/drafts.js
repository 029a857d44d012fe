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
// A longer draft lasts only as long as its tab, or it could leave no room for a seat.
const LONGEST_SHARED = 500_000;

const PlaceContext = createContext(PREFIX);
const changes = watched();
// This tab's drafts, by their full keys.
const held = new Map();
// The keys of those that another tab wrote. This one follows them until it makes a change itself.
const borrowed = new Set();
// The keys of those that there was no room for, which a reload would lose.
const unstored = new Set();

const keyIn = (place, name) => `${place}/${encodeURIComponent(name)}`;
const keysUnder = (key, keys) => keys.filter((each) => `${each}/`.startsWith(`${key}/`));

function storedIn(storage, key) {
  try {
    return JSON.parse(storage.getItem(key));
  } catch {
    return null;
  }
}

/** Stores a text, and says whether there was room. If not, it removes the outdated one. */
export function store(storage, key, text) {
  try {
    storage.setItem(key, text);
    return true;
  } catch {
    storage.removeItem(key);
    return false;
  }
}

function load(storage, key) {
  const stored = storedIn(storage, key);
  if (Date.now() - stored?.at < KEPT_MS) return held.set(key, stored.value);
  storage.removeItem(key);
  held.delete(key);
}

// Two tabs may each have a draft of one form. A tab's own is in its session's storage, and wins.
for (const key of keysUnder(PREFIX, Object.keys(localStorage))) {
  load(localStorage, key);
  borrowed.add(key);
}
for (const key of keysUnder(PREFIX, Object.keys(sessionStorage))) {
  load(sessionStorage, key);
  borrowed.delete(key);
}
addEventListener("storage", ({ key }) => {
  if (!borrowed.has(key)) return;
  load(localStorage, key);
  changes.tell();
});
addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

export const draftAt = (key) => held.get(key);

/** Keeps a draft by its full key, or discards it if `value` is undefined. */
export function keepDraft(key, value) {
  // Another tab may have stored a newer draft of the same form, which is not ours to discard.
  const isLatest = borrowed.delete(key) || localStorage[key] === sessionStorage[key];
  unstored.delete(key);
  if (value === undefined) {
    held.delete(key);
    if (isLatest) localStorage.removeItem(key);
    sessionStorage.removeItem(key);
  } else {
    held.set(key, value);
    const text = JSON.stringify({ at: Date.now(), value });
    if (!store(sessionStorage, key, text)) unstored.add(key);
    if (text.length <= LONGEST_SHARED) store(localStorage, key, text);
    else localStorage.removeItem(key);
  }
  changes.tell();
}

/** Gives a function that discards a draft unless it has changed since, and says whether it did. */
export function toDiscard(key) {
  const sent = held.get(key);
  return () => {
    if (held.has(key) && held.get(key) !== sent) return false;
    keepDraft(key, undefined);
    return true;
  };
}

/** Discards the drafts of every seat but these. `places` are the names of outermost Places. */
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

function useDraftAt(key, initial) {
  changes.use(() => held.get(key));
  return [held.has(key) ? held.get(key) : initial, (value) => keepDraft(key, value), key];
}

/** Gives the draft or else `initial`, a way to set it, and its full key. */
export const useDraft = (name, initial) => useDraftAt(keyIn(useContext(PlaceContext), name), initial);

/** The same, for a draft that the whole seat shares, from inside any Opener. */
export function useSeatDraft(name, initial) {
  const seat = useContext(PlaceContext).split("/", 2).join("/");
  return useDraftAt(keyIn(seat, name), initial);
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

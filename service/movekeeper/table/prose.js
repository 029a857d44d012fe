// A game's own words, which in an imported game can run to many screens.

import { useState } from "preact/hooks";
import { html } from "./view.js";

const LONGEST_WHOLE = 400;
const OPENING = 200;

export const isLong = (text) => text.length > LONGEST_WHOLE;

/** The first few lines of a long text, or the whole of a short one. */
export function openingOf(text) {
  if (!isLong(text)) return text;
  const start = [...text].slice(0, OPENING).join("");
  return `${start.replace(/(?<=\S)\s+\S{0,30}$/, "").replace(/\n+/g, "\n")}…`;
}

/** `of` says whose words they are, for a screen reader. */
export function Prose({ text, of, kind = "" }) {
  const [whole, setWhole] = useState(false);
  const label = whole ? "Read less" : "Read it all";
  function toggle({ currentTarget }) {
    setWhole(!whole);
    if (whole) requestAnimationFrame(() => currentTarget.scrollIntoView({ block: "nearest" }));
  }
  return html`
    <p class="rules-text ${kind}">${whole ? text : openingOf(text)}</p>
    ${
      isLong(text) &&
      html`<button type="button" class="small quiet read-on" aria-label="${label}: ${of}"
        onClick=${toggle}>${label}</button>`
    }
  `;
}

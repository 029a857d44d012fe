// How full a track is, drawn as a clock, as a row of boxes, or as a bar if it is very long.

import { html } from "./view.js";

const MOST_SEGMENTS = 24;
const MOST_BOXES = 30;
// Each tick in a box is one more stroke of a star.
const STROKES = ["M5 5l14 14", "M19 5 5 19", "M12 3v18", "M3 12h18"];

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

export const isClock = ({ kind, size }) => kind === "clock" && size > 1 && size <= MOST_SEGMENTS;

export function Clock({ size, filled, label }) {
  function point(at) {
    const angle = (2 * Math.PI * at) / size;
    return `${(46 * Math.sin(angle)).toFixed(2)} ${(-46 * Math.cos(angle)).toFixed(2)}`;
  }
  const segment = (at) => html`
    <path class=${at < filled ? "full" : ""} d="M0 0L${point(at)}A46 46 0 0 1 ${point(at + 1)}z" />
  `;
  return html`
    <svg class="clock" viewBox="-50 -50 100 100" role="img" aria-label=${label}>
      ${upTo(size).map(segment)}
      <circle r="47" />
    </svg>
  `;
}

/** `ticks` fill one box. */
export function Boxes({ size, filled, ticks, label }) {
  const count = Math.ceil(size / ticks);
  if (count > MOST_BOXES) {
    return html`
      <div class="long-track" role="img" aria-label=${label}>
        <i style=${{ width: `${(100 * filled) / size}%` }} />
      </div>
    `;
  }
  function box(at) {
    const marks = Math.max(0, Math.min(ticks, filled - at * ticks));
    return html`
      <svg viewBox="0 0 24 24" class=${marks === ticks ? "full" : ""}>
        <path d=${STROKES.slice(0, ticks === 1 ? 2 * marks : marks).join("")} />
      </svg>
    `;
  }
  return html`<div class="progress" role="img" aria-label=${label}>${upTo(count).map(box)}</div>`;
}

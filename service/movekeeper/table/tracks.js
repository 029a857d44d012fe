// Clocks and progress tracks: the campaign's, and each character's.

import { useDraft } from "./drafts.js";
import { blankEntries, fieldOf } from "./entries.js";
import { Field } from "./fields.js";
import { Ask, Form, NAME, Opener, REASON } from "./forms.js";
import { Boxes, Clock, isClock } from "./gauges.js";
import { Refused } from "./requests.js";
import { filled, patchOf, same } from "./schema.js";
import { useTaps } from "./taps.js";
import { Steps } from "./values.js";
import { html, useTable } from "./view.js";
import { asOptions, byId, titleOf } from "./words.js";

const MOST = 999;
const HIDDEN = { key: "hidden", label: "Hidden from the players", kind: "boolean" };
const SIZE = { key: "size", label: "Size", kind: "number", min: 1, max: MOST, required: true };
// Every game has these, unless it has its own under the same key.
const CLOCK = { key: "clock", name: "Clock", size: 4, ticks: 1, fields: [] };
const PROGRESS = { key: "progress", name: "Progress", size: 10, ticks: 1, fields: [] };

function kindsOf({ trackKinds }) {
  const usual = trackKinds.some(({ key }) => key !== CLOCK.key) ? [CLOCK] : [CLOCK, PROGRESS];
  return [...trackKinds, ...usual.filter(({ key }) => !trackKinds.some((own) => own.key === key))];
}

const kindOf = (game, { kind }) =>
  kindsOf(game).find(({ key }) => key === kind) ?? { ...PROGRESS, key: kind, name: titleOf(kind) };

/** The parts of a form that depend on who fills it in, and on the kind of track. */
function useFields(kind) {
  const table = useTable();
  const { campaign, isGm, controls } = table;
  const options = asOptions(campaign.characters.filter(controls));
  const whose = { key: "characterId", label: "Whose", kind: "one", options, compact: true };
  const own = kind.fields.filter(({ computed, quiet, locked }) => !computed && !quiet && (isGm || !locked));
  return {
    owner: isGm ? [{ ...whose, none: "The campaign's" }, HIDDEN] : [
      { ...whose, required: true, initial: options[0]?.key },
    ],
    details: blankEntries(own).map((entry) => fieldOf({ min: -MOST, max: MOST, ...entry }, table)),
  };
}

/** A track keeps a flag as the number 0 or 1. */
const asSent = (values) =>
  Object.entries(values).map(([key, value]) =>
    typeof value === "string" ? { key, text: value } : { key, number: Number(value) },
  );

function NewTrack({ close }) {
  const { api, game } = useTable();
  const kinds = kindsOf(game);
  const [picked, pick] = useDraft("kind");
  const kind = kinds.find(({ key }) => key === picked) ?? kinds[0];
  const { owner, details } = useFields(kind);
  // Each kind keeps its own answers, so that looking at another loses none of them.
  const sized = kind.ticks === 1 ? [{ ...SIZE, initial: kind.size ?? PROGRESS.size }] : [];
  const ofKind = { key: `of ${kind.key}`, label: kind.name, kind: "group", unlabelled: true };
  const optional = details.map((field) => (field.kind === "one" ? { ...field, none: "As usual" } : field));
  async function make(values) {
    const own = values[ofKind.key];
    await api.post("tracks", {
      ...filled([NAME, ...owner], values),
      ...filled(sized, own),
      kind: kind.key,
      fields: asSent(filled(details, own)),
    });
  }
  const kindField = { label: "Kind", kind: "one", options: asOptions(kinds), required: true };
  return html`
    <${Form} fields=${[NAME, { ...ofKind, fields: [...sized, ...optional] }, ...owner]}
      actions=${{ "Start it": make }} close=${() => (pick(undefined), close())}>
      <${Field} field=${{ ...kindField, hint: kind.text }} value=${kind.key} set=${pick} />
    <//>
  `;
}

function TrackEditor({ track, kind, close }) {
  const { api } = useTable();
  const { owner, details } = useFields(kind);
  const stored = Object.fromEntries(track.fields.map((each) => [each.key, each.text ?? each.number]));
  const read = ({ key, kind }) => [key, kind === "boolean" ? Boolean(stored[key]) : stored[key]];
  const own = { key: "own", label: kind.name, kind: "group", fields: details, unlabelled: true };
  const size = { ...SIZE, hint: kind.ticks > 1 ? `In ticks, ${kind.ticks} to a box.` : undefined };
  const filling = { ...size, key: "filled", label: "Filled", min: 0 };
  const plain = [NAME, filling, size, ...owner, REASON];
  function save(values, before) {
    const untouched = Object.entries(stored).filter(
      ([key, value]) => value !== null && !details.some((field) => field.key === key),
    );
    const fields = asSent({ ...Object.fromEntries(untouched), ...filled(details, values.own) });
    return api.patch(`tracks/${track.id}`, {
      ...patchOf(plain, before, values),
      ...(same(values.own, before.own) ? {} : { fields }),
      expectedVersion: track.version,
    });
  }
  return html`
    <${Form} fields=${details.length ? plain.toSpliced(3, 0, own) : plain} close=${close}
      current=${{ ...track, own: Object.fromEntries(details.map(read)) }} actions=${{ Save: save }} />
    <div class="buttons">
      ${
        (track.hidden || track.secret) &&
        html`<${Ask} label="Reveal" name="Reveal ${track.name}" submit="Show the table"
          act=${() => api.patch(`tracks/${track.id}`, { reveal: true }).then(close)} />`
      }
      <${Ask} label="Remove" name="Remove ${track.name}" kind="small quiet" submit="Remove it"
        act=${() => api.delete(`tracks/${track.id}`)}>A GM can undo this.<//>
    </div>
  `;
}

/** What a track's fields say, in a few words each. */
function remarksOf(track, kind, { characters }) {
  return track.fields.flatMap(({ key, label, text, number }) => {
    const { fieldType, quiet } = kind.fields.find((each) => each.key === key) ?? {};
    if (quiet || (text ?? number) === null || (fieldType === "FLAG" && !number)) return [];
    if (fieldType === "FLAG") return label;
    return `${label}: ${fieldType === "CHARACTER" ? (byId(characters, text)?.label ?? "somebody") : (text ?? number)}`;
  });
}

function Track({ track }) {
  const { api, campaign, game, isGm, controls } = useTable();
  const { id, name, size, hidden, secret } = track;
  const kind = kindOf(game, track);
  const owner = byId(campaign.characters, track.characterId);
  const mine = owner ? controls(owner) : isGm;
  const move = (by) => api.patch(`tracks/${id}`, { by });
  const { shown, tap, busy, error } = useTaps({ label: name, value: track.filled, min: 0, max: size, move });
  const [boxes, left] = [Math.floor(shown / kind.ticks), shown % kind.ticks];
  const ticks = left ? `, and ${left} ${left === 1 ? "tick" : "ticks"}` : "";
  const full = `${boxes} of ${Math.ceil(size / kind.ticks)}`;
  // The log counts in ticks.
  const count = kind.ticks === 1 ? full : `${full} boxes (${shown} of ${size} ticks)`;
  const Gauge = isClock(track) ? Clock : Boxes;
  const about = [owner?.label, !isClock(track) && kind.name, ...remarksOf(track, kind, campaign)];
  const editor = (close) => html`<${TrackEditor} track=${track} kind=${kind} close=${close} />`;
  return html`
    <li class="tracked ${isClock(track) ? "round" : ""} ${shown === size ? "complete" : ""}"
      aria-busy=${busy}>
      <${Gauge} size=${size} filled=${shown} ticks=${kind.ticks} label="${name}: ${full}${ticks}" />
      <div class="about">
        <strong>${name}</strong>
        <small>${[count, ...about].filter(Boolean).join(" · ")}</small>
        ${(hidden || owner?.hidden || secret) && html`<span class="tag secret">${secret ? "Secret" : "Hidden"}</span>`}
      </div>
      ${
        mine &&
        html`
        <${Steps} name=${name} shown=${shown} min=${0} max=${size} tap=${tap} />
        <${Opener} label="⋯" name="Edit ${name}" place=${id} kind="step quiet">${editor}<//>
      `
      }
      <${Refused} error=${error} />
    </li>
  `;
}

export function Tracks() {
  const { campaign, me, isGm, controls } = useTable();
  const { tracks, characters } = campaign;
  // The campaign's come first, and then one's own.
  const rank = ({ characterId }) =>
    characterId ? (byId(characters, characterId)?.memberId === me.id ? 1 : 2) : 0;
  const sorted = tracks.toSorted((one, other) => rank(one) - rank(other));
  return html`
    <section class="card tracks" aria-label="Clocks and tracks">
      <header>
        <h2>Clocks and tracks</h2>
        ${
          (isGm || characters.some(controls)) &&
          html`
          <${Opener} label="+ New" name="New clock or track" kind="small quiet">
            ${(close) => html`<${NewTrack} close=${close} />`}
          <//>
        `
        }
      </header>
      <ul class="rows">${sorted.map((track) => html`<${Track} key=${track.id} track=${track} />`)}</ul>
      ${tracks.length === 0 && html`<small class="none-yet">Nothing is counting down, or up.</small>`}
    </section>
  `;
}

// The questions that the rules ask, drawn from their shapes, and the plays that they belong to.

import { useLayoutEffect, useRef } from "preact/hooks";
import { allMoves, Outcome, Rolls } from "./dice.js";
import { Ask, Form, Opener, REASON } from "./forms.js";
import { filled } from "./schema.js";
import { Card, html, Note, useTable } from "./view.js";
import { byId, capitalised, lessNote, titleOf } from "./words.js";

const KINDS = { NAME: "text", TEXT: "prose", BOOLEAN: "boolean", OPTION: "one", OPTIONS: "many" };
const WIDEST_ROW_OF_NUMBERS = 10;
const SAID_ALOUD = "Leave it empty if it was said aloud.";

/** A GM can answer any prompt, but only some are put to them. */
export const isPutTo = (member, prompt) =>
  prompt.canAnswer && (prompt.memberId === null || prompt.memberId === member.id);

function optionsField({ options, pick }) {
  const { min, max } = pick ?? { min: 1, max: 1 };
  const label = `Pick ${min === max ? min : min ? `${min} to ${max}` : `up to ${max}`}`;
  return { key: "options", label, kind: max === 1 ? "one" : "many", options, required: min > 0 };
}

function numberField({ number: { min, max }, sealed }) {
  const hint = sealed ? "Sealed: nobody sees this until the rules reveal it." : undefined;
  const field = { key: "number", label: "How many", hint, required: true };
  if (max - min > WIDEST_ROW_OF_NUMBERS) return { ...field, kind: "number", min, max };
  const numbers = Array.from({ length: max - min + 1 }, (_, at) => min + at);
  return { ...field, kind: "one", options: numbers.map((key) => ({ key, label: `${key}` })) };
}

function diceField({ dice }) {
  const fields = dice
    .flatMap((group) => Array(group.count).fill(group))
    .map(({ sides, label }, at) => ({
      key: at,
      label: `Die ${at + 1} (d${sides})`,
      hint: label,
      kind: "number",
      min: 1,
      max: sides,
      required: true,
    }));
  return { key: "dice", label: "What did you roll?", kind: "group", fields };
}

function Answer({ prompt, close }) {
  const { api, showResult } = useTable();
  const further = (prompt.fields ?? []).map((field) => ({
    ...field,
    kind: KINDS[field.kind] ?? "text",
    // An option such as declining may need no field. The server says when one is missing.
    unchecked: Boolean(prompt.options),
  }));
  const hint = prompt.options || prompt.text?.required ? undefined : SAID_ALOUD;
  const fields = [
    prompt.options && optionsField(prompt),
    prompt.number && numberField(prompt),
    prompt.dice && diceField(prompt),
    prompt.text && { key: "text", kind: "prose", hint, ...prompt.text },
    prompt.fields && { key: "fields", label: "More", kind: "group", fields: further },
  ]
    .filter(Boolean)
    .map((field) => ({ ...field, unlabelled: field.key === "fields" }));

  async function answer(values) {
    const given = filled(fields, values);
    const options = prompt.options && [given.options ?? []].flat();
    // The server would say so too, but by the options' keys.
    if (prompt.pick && (options.length < prompt.pick.min || options.length > prompt.pick.max)) {
      throw new Error(`${optionsField(prompt).label}. You have picked ${options.length}.`);
    }
    const result = await api.post(`prompts/${prompt.id}/answer`, {
      ...given,
      options,
      dice: prompt.dice && Object.values(given.dice ?? {}),
    });
    showResult(result);
  }
  const actions = { [prompt.sealed ? "Seal my answer" : "Answer"]: answer };
  return html`
    <${Form} fields=${fields} draft=${!prompt.sealed && prompt.id} actions=${actions}
      close=${close} />
  `;
}

const moveOf = (game, play) => allMoves(game).find((move) => move.key === play.move);

function headingOf(play, { campaign, game }) {
  const name = moveOf(game, play)?.name ?? titleOf(play.move);
  const character = byId(campaign.characters, play.characterId);
  return character ? `${character.label} · ${name}` : name;
}

/** Ways to end a wait without an answer. */
function WaysOut({ prompt, play }) {
  const { api, game, isGm } = useTable();
  const options = (moveOf(game, play)?.outcomes ?? []).map(({ key, label }) => ({
    key,
    label: capitalised(label),
  }));
  const ruling = [
    { key: "outcome", label: "Outcome", kind: "one", options, required: true },
    { ...REASON, required: true },
  ];
  return html`
    ${
      isGm &&
      play.roll &&
      html`
      <${Ask} label="Rule on it" kind="small quiet" fields=${ruling} submit="Set the outcome"
        place="ruling ${prompt.id}"
        act=${(values) => api.post(`plays/${play.id}/outcome`, values)} />
    `
    }
    ${
      prompt.canCancel &&
      html`
      <${Ask} label="Call it off" kind="small quiet" submit="End the move"
        act=${() => api.post(`prompts/${prompt.id}/cancel`)}>
        The move ends where it stands. What it has already changed stays.
      <//>
    `
    }
  `;
}

function RollsOf({ play }) {
  return html`<${Rolls} rolls=${play.rolls} moveName=${moveOf(useTable().game, play)?.name} />`;
}

function MyPrompt({ prompt, play }) {
  const table = useTable();
  const card = useRef();
  // It takes the focus from somebody who has just acted, but never from somebody who is typing.
  useLayoutEffect(() => {
    const busy = document.activeElement.closest("form:not(:has([aria-busy=true]))");
    if (!busy) card.current.focus();
  }, []);
  return html`
    <section class="card prompt" aria-label="Your answer" tabindex="-1" ref=${card}>
      <header>
        <h2>Your answer</h2>
        <small>${headingOf(play, table)}</small>
      </header>
      ${play.rolls.length > 0 && html`<${Note} text=${play.note} /><${RollsOf} play=${play} />`}
      <p class="question">${prompt.question}</p>
      <${Answer} prompt=${prompt} />
      <div class="buttons"><${WaysOut} prompt=${prompt} play=${play} /></div>
    </section>
  `;
}

export function MyPrompts({ prompts }) {
  const { plays } = useTable().campaign;
  return prompts.map(
    (prompt) => html`
      <${MyPrompt} key=${prompt.id} prompt=${prompt} play=${byId(plays, prompt.playId)} />
    `,
  );
}

export function OthersPrompts({ prompts }) {
  const { members, plays } = useTable().campaign;
  function waiting(prompt) {
    const name = byId(members, prompt.memberId)?.label ?? "the GM";
    return html`
      <li key=${prompt.id}>
        <p><strong>Waiting for ${name}.</strong> ${prompt.question}</p>
        <div class="buttons">
          ${
            prompt.canAnswer &&
            html`
            <${Opener} label="Answer for ${name}" place=${prompt.id}>
              ${(close) => html`<${Answer} prompt=${prompt} close=${close} />`}
            <//>
          `
          }
          <${WaysOut} prompt=${prompt} play=${byId(plays, prompt.playId)} />
        </div>
      </li>
    `;
  }
  return (
    prompts.length > 0 &&
    html`<${Card} title="Waiting"><ul class="rows">${prompts.map(waiting)}</ul><//>`
  );
}

export function LatestPlay({ play }) {
  const table = useTable();
  const card = useRef();
  // On a phone, the list that my move was picked from is below the fold.
  useLayoutEffect(() => {
    if (play.id === table.myPlayId && !document.querySelector(".prompt")) {
      card.current.scrollIntoView({ block: "nearest" });
    }
  }, [play.id, table.myPlayId]);
  return html`
    <section class="card latest" aria-label="Latest move" ref=${card}>
      <header>
        <h3>${headingOf(play, table)}</h3>
        ${play.audience !== "TABLE" && html`<span class="tag">Secret</span>`}
        ${play.outcome && html`<${Outcome} outcome=${play.outcome} move=${play.move} />`}
      </header>
      <${Note} text=${play.note} />
      <${RollsOf} key=${play.id} play=${play} />
      <p>${lessNote(play.summary, play.note)}</p>
    </section>
  `;
}

// The questions that the rules ask, drawn from their shapes, and the plays that they belong to.

import { useLayoutEffect, useRef } from "preact/hooks";
import { moveOf } from "./catalogue.js";
import { Outcome } from "./dice.js";
import { Ask, Form, Opener } from "./forms.js";
import { headingOf, RollsOf, Ruling, Story } from "./latest.js";
import { BY_HAND, mayEnterDice } from "./move-form.js";
import { Odds } from "./odds.js";
import { explained, stillOffered } from "./options.js";
import { filled } from "./schema.js";
import { Card, html, Note, useTable } from "./view.js";
import { byId, lessNote } from "./words.js";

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

function Answer({ prompt, play, close }) {
  const table = useTable();
  const { api, campaign, game, showResult } = table;
  const character = byId(campaign.characters, prompt.characterId);
  const isRequest = prompt.kind === "roll-request";
  const explain = (options, rolled) => options && explained(options, { game, character, rolled });
  const further = (prompt.fields ?? []).map((field) => ({
    ...field,
    kind: KINDS[field.kind] ?? "text",
    options: explain(field.options, isRequest),
    // An option such as declining may need no field. The server says when one is missing.
    unchecked: Boolean(prompt.options),
  }));
  const hint = prompt.options || prompt.text?.required ? undefined : SAID_ALOUD;
  const fields = [
    prompt.options && {
      ...optionsField({ ...prompt, options: explain(prompt.options) }),
      initial: isRequest ? prompt.options[0].key : undefined,
    },
    prompt.number && numberField(prompt),
    prompt.dice && diceField(prompt),
    prompt.fields && { key: "fields", label: "More", kind: "group", fields: further },
    prompt.text && { key: "text", kind: "prose", hint, ...prompt.text },
    isRequest && mayEnterDice(table) && { ...BY_HAND, key: "byHand" },
  ]
    .filter(Boolean)
    .map((field) => ({ ...field, unlabelled: field.key === "fields" }));

  const accepts = (values) => isRequest && values.options === prompt.options[0].key;

  async function answer(values) {
    const { byHand, ...given } = filled(fields, stillOffered(fields, values));
    const options = prompt.options && [given.options ?? []].flat();
    // The server would say so too, but by the options' keys.
    if (prompt.pick && (options.length < prompt.pick.min || options.length > prompt.pick.max)) {
      throw new Error(`${optionsField(prompt).label}. You have picked ${options.length}.`);
    }
    const result = await api.post(`prompts/${prompt.id}/answer`, {
      ...given,
      options,
      // An empty list has the dice asked for next.
      dice: prompt.dice
        ? Object.values(given.dice ?? {})
        : byHand && accepts(values)
          ? []
          : undefined,
    });
    showResult(result);
  }
  function odds(values, busy) {
    const move = moveOf(game, play.move);
    if (!accepts(values) || !move) return null;
    const given = filled(fields, stillOffered(fields, values)).fields ?? {};
    const missing = further.find(({ key, required }) => required && !(key in given));
    return html`<${Odds} move=${move} path="prompts/${prompt.id}/odds" body=${{ fields: given }}
      missing=${missing} held=${busy} />`;
  }
  const actions = { [prompt.sealed ? "Seal my answer" : "Answer"]: answer };
  return html`
    <${Form} fields=${fields} draft=${!prompt.sealed && prompt.id} actions=${actions}
      preview=${odds} close=${close} />
  `;
}

/** Ways to end a wait without an answer. */
function WaysOut({ prompt, play }) {
  const { api } = useTable();
  return html`
    ${
      (play.roll || play.outcome) &&
      html`<${Ruling} playId=${play.id} label="Rule on it" place=${prompt.id} />`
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

/** What has led up to a question: the mover's words, the dice, and what the rules have said. */
function SoFar({ prompt, play }) {
  const reading = !play.outcome && play.roll?.reading;
  return html`
    <${Note} text=${play.note} />
    <${RollsOf} play=${play} />
    ${reading && html`<p>As it stands: <${Outcome} outcome=${reading} move=${play.move} /></p>`}
    ${prompt.kind !== "roll-request" && html`<${Story} play=${play} label="So far" />`}
  `;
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
        ${play.outcome && html`<${Outcome} outcome=${play.outcome} move=${play.move} />`}
      </header>
      <${SoFar} prompt=${prompt} play=${play} />
      <p class="question">${lessNote(prompt.question, play.note)}</p>
      <${Answer} prompt=${prompt} play=${play} />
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
    const play = byId(plays, prompt.playId);
    return html`
      <li key=${prompt.id}>
        <p><strong>Waiting for ${name}.</strong> ${prompt.question}</p>
        <div class="buttons">
          ${
            prompt.canAnswer &&
            html`
            <${Opener} label="Answer for ${name}" place=${prompt.id}>
              ${(close) => html`<${Answer} prompt=${prompt} play=${play} close=${close} />`}
            <//>
          `
          }
          <${WaysOut} prompt=${prompt} play=${play} />
        </div>
      </li>
    `;
  }
  return (
    prompts.length > 0 &&
    html`<${Card} title="Waiting"><ul class="rows">${prompts.map(waiting)}</ul><//>`
  );
}

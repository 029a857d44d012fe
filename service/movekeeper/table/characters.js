// The cast: making a character, and picking whose sheet to look at.

import { useRef } from "preact/hooks";
import { cardOf, kindOf } from "./catalogue.js";
import { useHasDraft, useSeatDraft } from "./drafts.js";
import { Ask, Form, NAME, Opener } from "./forms.js";
import { creationOf, Growth, Making } from "./making.js";
import { useRequest } from "./requests.js";
import { filled } from "./schema.js";
import { castingFields, Sheet, SheetEditor } from "./sheet.js";
import { html, useTable } from "./view.js";
import { byId } from "./words.js";

/** Gives the step that each unfinished sheet is at, by its character's id, and a way to set one. */
function useMaking() {
  const [steps, setSteps] = useSeatDraft("making", {});
  return [steps, (id, step) => setSteps({ ...steps, [id]: step })];
}

export function NewCharacter({ edit, close }) {
  const { api, campaign, game, isGm, reach, showResult } = useTable();
  const [, setStep] = useMaking();
  const { run } = useRequest();
  const [main, ...others] = game.kinds;
  const options = others.map(({ key, name }) => ({ key, label: name }));
  const kinds = { key: "kind", label: "Kind", kind: "one", options, none: main?.name };
  const fields = [
    { ...NAME, label: "Character's name" },
    ...(isGm ? [kinds, ...castingFields(campaign)] : []),
  ];
  async function make(values) {
    const { kind, ...given } = filled(fields, values);
    const { character, version } = await api.post("characters", {
      ...given,
      sheet: kind && { kind },
    });
    await reach(version);
    const { id, memberId } = character;
    const creation = !kind && creationOf(game);
    // With other kinds to pick for NPCs, a GM who picks the main kind is making a PC.
    const isPc = !kind && (memberId || others.length > 0);
    if (isPc && !creation) setStep(id, 0);
    edit(id);
    if (!creation) return;
    edit(null);
    // A GM leaves the choices to the character's player, who finds the move on their sheet.
    if (isGm) return;
    // This is sent by itself: if it were to fail the form, the character would be made again.
    const begin = () => api.post(`moves/${creation.key}`, { characterId: id }).then(showResult);
    run(begin, { label: creation.name });
  }
  const actions = { "Make the character": make };
  return html`<${Form} fields=${fields} draft="new character" actions=${actions} close=${close} />`;
}

export function Cast({ shown, choose, edit }) {
  const { campaign, me } = useTable();
  const button = ({ id, label, memberId, hidden }) => html`
    <button key=${id} class="name ${memberId ? "" : "npc"}" aria-pressed=${id === shown?.id}
      onClick=${() => choose(id)}>${label}${hidden && html` <small>hidden</small>`}</button>
  `;
  return html`
    <section class="cast buttons" aria-label="Characters">
      ${campaign.characters.map(button)}
      ${
        me.role !== "SPECTATOR" &&
        html`
        <${Opener} label="+ New" name="New character" kind="name quiet">
          ${(close) => html`<${NewCharacter} edit=${edit} close=${close} />`}
        <//>
      `
      }
    </section>
  `;
}

function Editor({ character, close }) {
  const { api } = useTable();
  const [steps, setStep] = useMaking();
  const goTo = (step) => setStep(character.id, step);
  if (steps[character.id] !== undefined) {
    return html`
      <${Making} character=${character} step=${steps[character.id]} goTo=${goTo}
        close=${() => (goTo(undefined), close())} />
    `;
  }
  return html`
    <${SheetEditor} character=${character} close=${close} />
    <div class="buttons">
      <${Ask} label="Remove this character" kind="small quiet" submit="Remove"
        act=${() => api.delete(`characters/${character.id}`)}>
        They leave the campaign. A GM can undo this.
      <//>
    </div>
  `;
}

function subtitleOf({ sheet, memberId, hidden }, { campaign, game }) {
  const player = byId(campaign.members, memberId);
  const what = sheet.kind ? kindOf(game, sheet)?.name : cardOf(game, sheet.playbook)?.name;
  const who = player ? `Played by ${player.label}` : hidden ? "Hidden NPC" : "NPC";
  return what && what !== who ? `${what} · ${who}` : who;
}

export function Character({ character, editing, edit }) {
  const table = useTable();
  const { controls } = table;
  const heading = useRef();
  const isUnfinished = useMaking()[0][character.id] !== undefined;
  const kind = useHasDraft(`sheet ${character.id}`) || isUnfinished ? "small drafted" : "small";
  function close() {
    edit(null);
    heading.current?.focus();
  }
  return html`
    <section class="card paper" aria-label="Sheet">
      <header>
        <div>
          <h2 tabindex="-1" ref=${heading}>${character.label}</h2>
          <small>${subtitleOf(character, table)}</small>
        </div>
        ${
          controls(character) &&
          !editing &&
          html`<button class=${kind} onClick=${() => edit(character.id)}>Edit</button>`
        }
      </header>
      ${
        editing && controls(character)
          ? html`<${Editor} character=${character} close=${close} />`
          : html`<${Sheet} character=${character} /><${Growth} character=${character} />`
      }
    </section>
  `;
}

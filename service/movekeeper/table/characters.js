// The cast: making a character, and picking whose sheet to look at.

import { useRef } from "preact/hooks";
import { useHasDraft } from "./drafts.js";
import { Ask, Form, NAME, Opener } from "./forms.js";
import { filled } from "./schema.js";
import { castingFields, Sheet, SheetEditor } from "./sheet.js";
import { html, useTable } from "./view.js";
import { byId } from "./words.js";

export function NewCharacter({ edit, close }) {
  const { api, campaign, isGm } = useTable();
  const fields = [{ ...NAME, label: "Character's name" }, ...(isGm ? castingFields(campaign) : [])];
  async function make(values) {
    const { character } = await api.post("characters", filled(fields, values));
    edit(character.id);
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

export function Character({ character, editing, edit }) {
  const { api, campaign, controls } = useTable();
  const player = byId(campaign.members, character.memberId);
  const heading = useRef();
  const kind = useHasDraft(`sheet ${character.id}`) ? "small drafted" : "small";
  function close() {
    edit(null);
    heading.current?.focus();
  }
  const remove = html`
    <div class="buttons">
      <${Ask} label="Remove this character" kind="small quiet" submit="Remove"
        act=${() => api.delete(`characters/${character.id}`)}>
        They leave the campaign. A GM can undo this.
      <//>
    </div>
  `;
  return html`
    <section class="card paper" aria-label="Sheet">
      <header>
        <div>
          <h2 tabindex="-1" ref=${heading}>${character.label}</h2>
          <small>
            ${player ? `Played by ${player.label}` : character.hidden ? "Hidden NPC" : "NPC"}
          </small>
        </div>
        ${
          controls(character) &&
          !editing &&
          html`<button class=${kind} onClick=${() => edit(character.id)}>Edit</button>`
        }
      </header>
      ${
        editing && controls(character)
          ? html`<${SheetEditor} character=${character} close=${close} />${remove}`
          : html`<${Sheet} character=${character} />`
      }
    </section>
  `;
}

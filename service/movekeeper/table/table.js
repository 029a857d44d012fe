// The table as one member sees it: columns on a laptop, and a pane at a time on a phone.

import { useEffect, useMemo } from "preact/hooks";
import { client } from "./api.js";
import { useCampaign } from "./campaign.js";
import { Cast, Character, NewCharacter } from "./characters.js";
import { useTabState } from "./drafts.js";
import { Action } from "./forms.js";
import { GmTools } from "./gm.js";
import { Inbox } from "./inbox.js";
import { LatestPlay } from "./latest.js";
import { Log } from "./log.js";
import { Moves } from "./moves.js";
import { Outbox } from "./outbox.js";
import { People } from "./people.js";
import { isPutTo, MyPrompts, OthersPrompts } from "./prompts.js";
import { Refused } from "./requests.js";
import { forgetSeat, reviseSeat } from "./seats.js";
import { Shared } from "./shared.js";
import { Clues, Threats } from "./threats.js";
import { Tracks } from "./tracks.js";
import { Card, html, TableContext, useTable } from "./view.js";
import { byId } from "./words.js";

const PANES = { play: "Play", sheet: "Sheet", tracks: "Tracks", table: "Table", log: "Log" };

function Masthead({ asked }) {
  const { api, campaign, game, connected, isGm } = useTable();
  return html`
    <header class="masthead">
      <div class="title">
        <a href="#" aria-label="All my tables"><img src="table/icon.svg" alt="" /></a>
        <div>
          <h1>${campaign.name}</h1>
          <small>
            <span class="game-name">${game.name} · </span>Session ${campaign.session} · Scene ${campaign.scene}
            ${campaign.seeded && " · Seeded dice"}
          </small>
        </div>
        ${
          asked.length > 0 &&
          html`
          <button class="main call" onClick=${() => document.querySelector(".prompt").focus()}>
            ${asked.length === 1 ? "A question waits" : `${asked.length} questions wait`} for you
          </button>
        `
        }
        <${Action} class="pause" aria-label="Safety pause" unstoppable urgent
          act=${() => api.post("pause")} title="Stops play. Nobody is told who called it.">Pause<//>
      </div>
      <div role="status">
        ${!connected && html`<p class="notice">The connection is lost. Reconnecting…</p>`}
      </div>
      ${
        campaign.paused &&
        html`
        <div class="notice paused" role="alert">
          <p><strong>Play is paused.</strong> Take all the time you need.</p>
          ${isGm && html`<${Action} act=${() => api.delete("pause")}>Resume play<//>`}
        </div>
      `
      }
      <${Outbox} />
    </header>
  `;
}

function Seated() {
  const { campaign, game, news, me, isGm, controls } = useTable();
  const first = isGm && !campaign.characters.length ? "table" : "play";
  const [pane, setPane] = useTabState(`${me.id}.pane`, me.role === "SPECTATOR" ? "log" : first);
  const [chosenId, choose] = useTabState(`${me.id}.chosen`);
  const [editingId, setEditingId] = useTabState(`${me.id}.editing`);

  const { characters, prompts } = campaign;
  const playable = characters.filter(controls);
  const own = playable.find(({ memberId }) => memberId === me.id) ?? playable[0];
  const shown = byId(characters, chosenId) ?? own ?? characters[0];
  const acting = shown && controls(shown) ? shown : own;
  const asked = prompts.filter((prompt) => isPutTo(me, prompt));

  function edit(id) {
    setEditingId(id);
    if (!id) return;
    choose(id);
    setPane("sheet");
  }
  function turnTo(key) {
    setPane(key);
    scrollTo(0, 0);
  }
  useEffect(() => {
    document.title = `${asked.length ? `(${asked.length}) ` : ""}${campaign.name} · Movekeeper`;
    return () => (document.title = "Movekeeper");
  }, [asked.length, campaign.name]);

  const owed = campaign.owedMoves.length > 0 && {
    class: "owed",
    "aria-description": "Moves are owed to you",
  };
  const paneOf = (key) => `pane ${key}-pane ${key === pane ? "current" : ""}`;
  return html`
    <${Masthead} asked=${asked} />
    <main class="columns">
      <div class="column centre">
        <${MyPrompts} prompts=${asked} />
        <div class=${paneOf("play")}>
          <${LatestPlay} asked=${asked} />
          <${Inbox} />
          <${OthersPrompts} prompts=${prompts.filter((prompt) => !asked.includes(prompt))} />
          ${acting && html`<${Moves} character=${acting} choose=${choose} />`}
          ${
            !acting &&
            me.role !== "SPECTATOR" &&
            html`
            <${Card} title=${isGm ? "Make a character or an NPC" : "Make your character"}>
              <${NewCharacter} edit=${edit} />
            <//>
          `
          }
          <small class="credit">${game.credit}</small>
        </div>
      </div>
      <div class="column side">
        ${isGm && html`<div class=${paneOf("table")}><${GmTools} /></div>`}
        <div class=${paneOf("sheet")}>
          <${Cast} shown=${shown} choose=${choose} edit=${edit} />
          ${
            shown &&
            html`
            <${Character} key=${shown.id} character=${shown} editing=${editingId === shown.id}
              edit=${edit} />
          `
          }
          <${Shared} />
        </div>
        <div class=${paneOf("table")}>
          <${Threats} />
          <${Clues} />
          <${People} />
        </div>
      </div>
      <div class="column story">
        <div class=${paneOf("tracks")}><${Tracks} /></div>
        <div class=${paneOf("log")}><${Log} /></div>
      </div>
    </main>
    <nav class="panes" aria-label="Panes">
      ${Object.entries(PANES).map(
        ([key, label]) => html`
          <button aria-current=${key === pane} ...${key === "play" && owed}
            onClick=${() => turnTo(key)}>${label}</button>
        `,
      )}
    </nav>
    <p class="unseen" aria-live="polite">${news}</p>
    <p class="unseen" aria-live="assertive">${asked.map(({ question }) => question).join(" ")}</p>
  `;
}

export function Table({ seat }) {
  const api = useMemo(() => client(seat), [seat.token]);
  const state = useCampaign(api);
  const me = state.campaign && byId(state.campaign.members, seat.memberId);
  useEffect(() => {
    if (me) reviseSeat(me.id, { memberName: me.label, campaignName: state.campaign.name });
  }, [me?.label, state.campaign?.name]);

  if (state.gone) {
    return html`
      <main class="lobby">
        <${Card} title="This seat is gone">
          <${Refused} error=${state.gone} />
          <a href="#" onClick=${() => forgetSeat(seat)}>Forget it, and go back</a>
        <//>
      </main>
    `;
  }
  if (!me) return html`<main class="lobby"><p role="status">Finding your seat…</p></main>`;
  const isGm = me.role === "GM";
  const controls = ({ memberId }) => isGm || (me.role === "PLAYER" && memberId === me.id);
  return html`
    <${TableContext.Provider} value=${{ ...state, api, me, isGm, controls }}><${Seated} /><//>
  `;
}

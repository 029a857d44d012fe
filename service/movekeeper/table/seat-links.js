// Moving a seat to another device by a link, and giving a program a token.
//
// The link has a token of its own. Whoever opens it trades that for a new one, so a link that is
// left in a chat or in a browser's history opens nothing.

import { useState } from "preact/hooks";
import { client } from "./api.js";
import { Action, Ask, useFocus } from "./forms.js";
import { CopyButton, Handout } from "./handout.js";
import { Refused } from "./requests.js";
import { saveSeat, sitDown } from "./seats.js";
import { html, useReading, useTable } from "./view.js";

const UNUSED = "A link that nobody has opened";
const SYSTEMS = { iPhone: "iPhone", iPad: "iPad", Android: "Android", Mac: "Mac", Win: "Windows" };

const sinceToday = (what) => `${what}, since ${new Date().toLocaleDateString()}`;

function thisDevice() {
  const [, system] = Object.entries(SYSTEMS).find(([mark]) => navigator.userAgent.includes(mark)) ?? [];
  return sinceToday(system ?? "A browser");
}

/** Whose seat a link opens, and at which `campaignName`. */
export async function seatBehind(token) {
  const { campaignId, member } = await client({ token }).get("me");
  const { name } = await client({ token, campaignId }).get("");
  return { campaignId, member, campaignName: name };
}

export async function takeSeat({ campaignId, member, campaignName }, link) {
  const path = `members/${member.id}/tokens`;
  const { token } = await client({ token: link.token, campaignId }).post(path, {
    label: thisDevice(),
  });
  // The seat is kept first, so that nothing which goes wrong from here on can lose it.
  saveSeat({ campaignId, campaignName, memberId: member.id, memberName: member.label, token });
  try {
    await client({ token, campaignId }).delete(`${path}/${encodeURIComponent(link.tokenId)}`);
  } catch (error) {
    if (error.code !== "NOT_FOUND") throw error;
  }
  sitDown({ campaignId, member, token });
}

/** Unlike a link's, this token stays good until it is shut out. */
function ProgramToken({ token, member }) {
  return html`
    <div class="handing" tabindex="-1" ref=${useFocus()}>
      <div class="buttons">
        <input readonly aria-label="Token" value=${token}
          onFocus=${(event) => event.target.select()} />
        <${CopyButton} text=${token} />
      </div>
      <small>Whoever has it is ${member.label} at this table. It is shown only now.</small>
    </div>
  `;
}

/** Makes a member's link, and lists the ways in that they have. */
export function Devices({ member }) {
  const { api, campaign, me } = useTable();
  const path = `members/${member.id}/tokens`;
  const [made, setMade] = useState();
  const [issued, setIssued] = useState();
  const { value, error } = useReading(() => api.get(path), [campaign.version]);
  const tokens = value?.tokens ?? [];
  const listed = made && tokens.some(({ id }) => id === made.tokenId);
  const [wasListed, setWasListed] = useState();
  if (listed && wasListed !== made) setWasListed(made);
  const spent = made && wasListed === made && !listed;

  async function makeLink() {
    const unused = (await api.get(path)).tokens.filter(({ label }) => label === UNUSED);
    setMade(await api.post(path, { label: UNUSED }));
    for (const { id } of unused) await api.delete(`${path}/${id}`);
  }
  async function issueToken() {
    setIssued(await api.post(path, { label: sinceToday("A program") }));
  }
  function row({ id, label }) {
    const name = label ?? "The first device";
    return html`
      <li key=${id} class="member">
        <span>${name}</span>
        <${Ask} label="Shut out" name="Shut out: ${name}" place=${id} kind="small quiet"
          submit="Shut it out" act=${() => api.delete(`${path}/${id}`)}>
          It loses this seat at once${member === me && ", even if it is the one in your hand"}.
        <//>
      </li>
    `;
  }
  return html`
    ${spent && html`<p role="status">That link is used up.</p>`}
    ${
      made && !spent
        ? html`
          <${Handout} label="Seat link" title="${member.label}'s seat"
            fragment=${{ token: made.token, once: made.tokenId }}>
            It works once. Whoever opens it is ${member.label} at this table, so show it to nobody
            else.
          <//>
        `
        : html`
          <div class="buttons">
            <${Action} class="small" act=${makeLink}>Seat on another device<//>
          </div>
        `
    }
    <${Refused} error=${error} />
    <details>
      <summary>Devices and links (${tokens.length})</summary>
      <ul>${tokens.map(row)}</ul>
      ${
        tokens.some(({ id }) => id === issued?.tokenId)
          ? html`<${ProgramToken} token=${issued.token} member=${member} />`
          : html`
            <div class="buttons">
              <${Action} class="small" act=${issueToken}>Token for a program<//>
            </div>
          `
      }
    </details>
  `;
}

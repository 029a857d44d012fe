// Who is at the table, and how more get there.

import { useState } from "preact/hooks";
import { Action, Ask, Form, NAME, Opener } from "./forms.js";
import { Handout } from "./handout.js";
import { patchOf } from "./schema.js";
import { Devices } from "./seat-links.js";
import { Card, html, useReading, useTable } from "./view.js";
import { titleOf } from "./words.js";

export const AS_A = { PLAYER: "as a player", SPECTATOR: "as a spectator", GM: "as a GM" };
export const WHAT_THEY_DO = {
  PLAYER: "A player makes characters and plays them.",
  SPECTATOR: "A spectator follows the story, and changes nothing.",
  GM: "A GM sees every secret, and can change or erase anything.",
};

const ROLES = Object.keys(AS_A).map((key) => ({ key, label: titleOf(key) }));
const ROLE = { key: "role", label: "Role", kind: "one", options: ROLES, initial: "PLAYER" };

const dayOf = (moment) => new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });
const works = ({ usesLeft, expiresAt }) =>
  usesLeft !== 0 && !(expiresAt && new Date(expiresAt) < new Date());

function LiveInvites({ withdrawn }) {
  const { api, campaign } = useTable();
  const { value } = useReading(() => api.get("invites"), [campaign.version]);
  const invites = value?.invites.filter(works) ?? [];
  function row({ id, role, expiresAt }) {
    const name = `${titleOf(role)}${expiresAt ? `, until ${dayOf(expiresAt)}` : ""}`;
    return html`
      <li key=${id} class="member">
        <span>${name}</span>
        <${Action} class="small quiet" aria-label="Withdraw the link: ${name}"
          act=${() => api.delete(`invites/${id}`).then(() => withdrawn(id))}>Withdraw<//>
      </li>
    `;
  }
  if (invites.length === 0) return null;
  return html`
    <details>
      <summary>Links that still work (${invites.length})</summary>
      <ul>${invites.map(row)}</ul>
    </details>
  `;
}

function Invite() {
  const { api, campaign } = useTable();
  const [made, setMade] = useState();
  // A GM's link that went astray would give the whole campaign away, so it seats one person.
  const make = async ({ role }) =>
    setMade(await api.post("invites", { role, uses: role === "GM" ? 1 : null }));
  const withdrawn = (id) => setMade((old) => (old?.invite.id === id ? null : old));
  const explain = ({ role }) => html`<small>${WHAT_THEY_DO[role]}</small>`;
  const handout = ({ code, invite }) => html`
    <${Handout} label="Invite link" title="Join ${campaign.name} ${AS_A[invite.role]}"
      fragment=${{ invite: code }}>
      ${invite.usesLeft ? "One person" : "Anybody"} can join with this until${" "}
      ${dayOf(invite.expiresAt)}. ${invite.role === "GM" && WHAT_THEY_DO.GM}
    <//>
    <button type="button" class="small quiet" onClick=${() => setMade(null)}>Another link</button>
  `;
  return html`
    ${
      made
        ? handout(made)
        : html`<${Form} fields=${[ROLE]} actions=${{ "Make a link": make }} preview=${explain}
            draft=${false} />`
    }
    <${LiveInvites} withdrawn=${withdrawn} />
  `;
}

function Member({ member }) {
  const { api, campaign, me, isGm } = useTable();
  const path = `members/${member.id}`;
  const fields = isGm ? [NAME, ROLE] : [NAME];
  const save = (values, before) =>
    api.patch(path, { ...patchOf(fields, before, values), expectedVersion: campaign.version });
  const manage = (close) => html`
    <${Devices} member=${member} />
    <${Form} fields=${fields} current=${member} actions=${{ Save: save }} close=${close} />
    <div class="buttons">
      <${Ask} label=${member === me ? "Leave the campaign" : "Remove from the campaign"}
        kind="small quiet" submit="Give up the seat" act=${() => api.delete(path)}>
        Its characters pass to the GM.
      <//>
    </div>
  `;
  return html`
    <li class="member">
      <span>
        ${member.label} <small>· ${titleOf(member.role)}${member === me && " · you"}</small>
      </span>
      ${
        (isGm || member === me) &&
        html`
          <${Opener} label="Manage" name="Manage ${member.label}" place=${member.id}
            kind="small quiet">${manage}<//>
        `
      }
    </li>
  `;
}

export function People() {
  const { campaign, isGm } = useTable();
  const alone = campaign.members.length === 1;
  return html`
    <${Card} title="At the table">
      <ul>
        ${campaign.members.map((member) => html`<${Member} key=${member.id} member=${member} />`)}
      </ul>
      ${
        isGm &&
        html`
        <div class="buttons">
          <${Opener} label="Invite people" kind=${alone ? "main" : "small"}>
            ${() => html`<${Invite} />`}
          <//>
        </div>
      `
      }
    <//>
  `;
}

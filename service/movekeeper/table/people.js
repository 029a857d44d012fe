// Who is at the table, and how more get there.

import { useState } from "preact/hooks";
import { Action, Ask, Form, NAME, Opener, useFocus } from "./forms.js";
import { patchOf } from "./schema.js";
import { Card, html, useTable } from "./view.js";
import { titleOf } from "./words.js";

const ROLES = ["PLAYER", "SPECTATOR", "GM"].map((key) => ({ key, label: titleOf(key) }));
const ROLE = { key: "role", label: "Role", kind: "one", options: ROLES, initial: "PLAYER" };
const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

/** Something to pass on. Browsers offer the clipboard only over HTTPS. */
function Handout({ label, text, children }) {
  const [copied, setCopied] = useState(false);
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(true));
  return html`
    <div class="handout">
      <input readonly aria-label=${label} value=${text} ref=${useFocus()}
        onFocus=${(event) => event.target.select()} />
      ${navigator.clipboard && html`<${Action} act=${copy}>${copied ? "Copied" : "Copy"}<//>`}
      <small>${children}</small>
    </div>
  `;
}

function Invite({ close }) {
  const { api } = useTable();
  const [made, setMade] = useState();
  const make = async (values) => setMade(await api.post("invites", values));
  async function withdraw() {
    const { invites } = await api.get("invites");
    for (const { id } of invites) await api.delete(`invites/${id}`);
    close();
  }
  if (!made) {
    const actions = { "Make a link": make, "Withdraw all links": withdraw };
    return html`<${Form} fields=${[ROLE]} actions=${actions} />`;
  }
  return html`
    <${Handout} label="Invite link" text=${new URL(`#invite=${made.code}`, location).href}>
      Anybody with this link can join until ${new Date(made.invite.expiresAt).toLocaleDateString()}.
      ${
        THIS_MACHINE.includes(location.hostname) &&
        " It works only on this computer. For phones, use an address that they can reach."
      }
    <//>
  `;
}

function NewToken({ member }) {
  const { api } = useTable();
  const [made, setMade] = useState();
  const make = async () =>
    setMade(await api.post(`members/${member.id}/tokens`, { label: "Table page" }));
  if (!made) return html`<${Action} class="small" act=${make}>Seat on another device<//>`;
  return html`
    <${Handout} label="Token" text=${made.token}>
      Open this page there, and paste this under “I have a token”. It is as good as a password.
    <//>
  `;
}

function Member({ member }) {
  const { api, campaign, me, isGm } = useTable();
  const path = `members/${member.id}`;
  const fields = isGm ? [NAME, ROLE] : [NAME];
  const save = (values, before) =>
    api.patch(path, { ...patchOf(fields, before, values), expectedVersion: campaign.version });
  const manage = (close) => html`
    <${Form} fields=${fields} current=${member} actions=${{ Save: save }} close=${close} />
    <div class="buttons">
      <${NewToken} member=${member} />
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
            ${(close) => html`<${Invite} close=${close} />`}
          <//>
        </div>
      `
      }
    <//>
  `;
}

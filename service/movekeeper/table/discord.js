// Posting the game to a Discord channel, through a webhook of that channel.

import { useState } from "preact/hooks";
import { Action, Ask, Form } from "./forms.js";
import { Refused } from "./requests.js";
import { html, useReading, useTable } from "./view.js";

const ROLLS = ["ROLL_MADE", "SIDE_ROLL_MADE", "ROLL_CHANGED", "OUTCOME_SETTLED", "DICE_ROLLED"];
const ADDRESS = /^https?:\/\/[^/]+\/api\/(v\d+\/)?webhooks\/\d+\/./;
const STOPPED = {
  BY_GM: "Stopped by a GM.",
  GONE: "Stopped: Discord no longer knows this webhook.",
  FAILING: "Stopped after three days of failures.",
  MAKER_NOT_GM: "Stopped: whoever added it is no longer a GM.",
  KEY_MISSING: "Stopped: the server cannot read its address. Tell whoever runs it.",
};
const FIELDS = [
  {
    key: "url",
    label: "Webhook URL",
    kind: "text",
    secret: true,
    required: true,
    hint: "In the channel's settings, open Integrations, add a webhook and copy its URL.",
  },
  { key: "label", label: "Channel's name", kind: "text", max: 200, hint: "Only for this list." },
  { key: "rollsOnly", label: "Post only the rolls", kind: "boolean" },
  {
    key: "secrets",
    label: "Post the GM's secrets too",
    kind: "boolean",
    hint: "Only for a channel that no player can read.",
  },
];

function resultOf({ delivered, status, error }) {
  if (delivered) return "A test message has been posted. Look for it in the channel.";
  if ([401, 404].includes(status)) return "Discord does not know this webhook. Copy its URL again.";
  return `The test message did not arrive. ${error ?? `The answer was ${status}.`}`;
}

function Channel({ hook, tested, test, changed }) {
  const { api, campaign } = useTable();
  const path = `webhooks/${hook.id}`;
  const name = hook.label ?? "A channel";
  const what = `${hook.eventTypes ? "Some of the game" : "The whole game"} goes to ${new URL(hook.origin || "x:").host}.`;
  const state = hook.enabled ? hook.failures > 0 && "The last post failed, and will be tried again." : STOPPED[hook.disabledReason];
  const enable = (enabled) => api.patch(path, { enabled }).then(changed);
  async function goOn() {
    await api.post(`${path}/resend`, { after: campaign.version });
    await enable(true);
  }
  const resume = { "Post what was missed too": () => enable(true), "Only from now on": goOn };
  return html`
    <li>
      <p>
        <strong>${name}</strong>
        ${hook.viewAs === "GM" && html` <span class="tag secret">With secrets</span>`}
      </p>
      <small>${state || what}</small>
      ${tested && html`<p class="losses" role="status">${resultOf(tested)}</p>`}
      <div class="buttons">
        <${Action} class="small" aria-label="Test ${name}" unstoppable act=${() => test(hook)}>Test<//>
        ${
          hook.enabled &&
          html`<${Action} class="small" aria-label="Stop posting to ${name}" unstoppable
            act=${() => enable(false)}>Stop<//>`
        }
        <${Ask} label="Remove" name="Remove ${name}" place=${hook.id} kind="small quiet"
          submit="Remove it" act=${() => api.delete(path).then(changed)} />
      </div>
      ${!hook.enabled && html`<${Form} actions=${resume} draft=${false} />`}
    </li>
  `;
}

export function Discord() {
  const { api } = useTable();
  const [round, setRound] = useState(0);
  const [tests, setTests] = useState({});
  const changed = () => setRound((old) => old + 1);
  const { value, error } = useReading(() => api.get("webhooks"), [round]);
  const hooks = value?.webhooks.filter(({ format }) => format === "DISCORD") ?? [];

  async function test({ id }) {
    const { attempt } = await api.post(`webhooks/${id}/ping`);
    setTests((old) => ({ ...old, [id]: attempt }));
    changed();
  }
  async function add({ url, label, rollsOnly, secrets }) {
    if (!ADDRESS.test(url.trim())) {
      throw new Error("That is not a webhook's URL. It has /api/webhooks/ in it.");
    }
    const { webhook } = await api.post("webhooks", {
      format: "DISCORD",
      url: url.trim(),
      label: label?.trim() || null,
      viewAs: secrets ? "GM" : "SPECTATOR",
      eventTypes: rollsOnly ? ROLLS : null,
    });
    changed();
    // It has been added whatever comes of the test, so the form must not offer to add it again.
    await test(webhook).catch(() => {});
  }
  const row = (hook) => html`
    <${Channel} key=${hook.id} hook=${hook} tested=${tests[hook.id]} test=${test} changed=${changed} />
  `;
  return html`
    <${Refused} error=${error} />
    <p>Each move, roll and post can appear in a Discord channel as it happens.</p>
    <ul class="rows">${hooks.map(row)}</ul>
    <div class="buttons">
      <${Ask} label="Add a channel" fields=${FIELDS} submit="Start posting" act=${add} />
    </div>
  `;
}

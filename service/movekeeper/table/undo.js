// Undoing and rewinding. The GM is first shown what would go, and then just that goes.

import { useState } from "preact/hooks";
import { Form, Opener, REASON } from "./forms.js";
import { Refused } from "./requests.js";
import { filled } from "./schema.js";
import { html, useReading, useTable } from "./view.js";

/** Where the last play cannot go without others, this is the plan for all of them. */
async function planOf(api, body) {
  try {
    return { ...(await api.ask("undo/preview", body)), body };
  } catch (error) {
    if (!error.toVersion || body.toVersion) throw error;
    return { ...(await planOf(api, { toVersion: error.toVersion })), withOthers: true };
  }
}

function Commits({ lead, commits }) {
  const row = ({ version, summary }) => html`<li><small>#${version}</small> ${summary}</li>`;
  if (commits.length === 0) return null;
  return html`
    <p><strong>${lead}:</strong></p>
    <ul class="plan" aria-label=${lead}>${commits.map(row)}</ul>
  `;
}

/** Takes back the last move or edit, or all that came after `toVersion`. */
export function Undo({ toVersion, submit = "Rewind", close }) {
  const { api } = useTable();
  // The plan does not follow the table, or it could change under a finger that is on its way.
  const [conflicts, setConflicts] = useState(0);
  const { value: plan, error } = useReading(() => planOf(api, { toVersion }), [conflicts]);
  if (!plan) return html`<${Refused} error=${error} />`;

  async function undo(values) {
    const { body, expectedVersion } = plan;
    try {
      await api.post("undo", { ...body, ...filled([REASON], values), expectedVersion });
    } catch (error) {
      if (error.code !== "VERSION_CONFLICT") throw error;
      setConflicts(conflicts + 1);
      throw new Error("Play has gone on, so nothing was undone. Read the list again.");
    }
  }
  const label = toVersion ? submit : plan.withOthers ? "Take them all back" : "Take it back";
  const isEmpty = plan.takesBack.length + plan.bringsBack.length === 0;
  return html`
    <${Form} fields=${[REASON]} draft="reason" actions=${{ [label]: undo }} close=${close}>
      ${plan.withOthers && html`<p>Other play came in between, and would go too.</p>`}
      <${Commits} lead="This takes back" commits=${plan.takesBack} />
      <${Commits} lead="This brings back" commits=${plan.bringsBack} />
      ${isEmpty && html`<p>${plan.summary}</p>`}
      ${plan.more && !isEmpty && html`<p>It also reaches earlier entries, not listed here.</p>`}
      <small>
        ${!toVersion && "To go further back, rewind from the log. "}The log can reverse this too.
      </small>
    <//>
  `;
}

/** A GM's button for an entry of the log: to reverse it if it is an undo, or else go back to it. */
export function Rewind({ commit, newest }) {
  const { version, undone, events } = commit;
  if (undone) return null;
  if (events.some(({ type }) => type === "UNDONE")) {
    return html`
      <${Opener} label="Reverse" name="Reverse the undo at ${version}" kind="small quiet">
        ${(close) => html`<${Undo} toVersion=${version - 1} submit="Reverse it" close=${close} />`}
      <//>
    `;
  }
  return (
    !newest &&
    html`
      <${Opener} label="↶" name="Rewind to ${version}" kind="small quiet rewind">
        ${(close) => html`<${Undo} toVersion=${version} close=${close} />`}
      <//>
    `
  );
}

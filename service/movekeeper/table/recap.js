// The story of one session, to read out or to paste elsewhere.

import { useMemo, useState } from "preact/hooks";
import { Field } from "./fields.js";
import { fileName, save } from "./files.js";
import { CopyButton } from "./handout.js";
import { Refused } from "./requests.js";
import { html, useReading, useTable } from "./view.js";

/** The campaign's sessions, the latest first, as a field. */
export const sessionField = ({ session }) => ({
  key: "session",
  label: "Session",
  kind: "one",
  compact: true,
  options: Array.from({ length: session }, (_, at) => session - at).map((key) => ({
    key,
    label: `Session ${key}`,
  })),
});

async function readRecap(api, session) {
  let [whole, after] = ["", 0];
  while (after !== null) {
    const { markdown, next } = await api.get(`recap?session=${session}&after=${after}`);
    whole += whole ? markdown.replace(/^# .*\n/, "") : markdown;
    after = next;
  }
  return whole;
}

/** A recap has only headings and items, and puts a backslash before whatever is not markup. */
function Story({ markdown }) {
  const plain = (text) => text.replace(/\\(.)/g, "$1");
  const lines = markdown.split("\n").filter((line) => /^(##|-) /.test(line));
  const line = (text) =>
    text.startsWith("-") ? html`<p>${plain(text.slice(2))}</p>` : html`<h3>${plain(text.slice(3))}</h3>`;
  if (lines.length === 0) return html`<small>Nothing has happened in this session yet.</small>`;
  return html`<article class="recap" aria-label="The story" tabindex="0">${lines.map(line)}</article>`;
}

export function Recap() {
  const { api, campaign, isGm } = useTable();
  const [session, setSession] = useState(campaign.session);
  const { value, error, stale } = useReading(() => readRecap(api, session), [session]);
  const story = useMemo(() => value && html`<${Story} markdown=${value} />`, [value]);
  const name = fileName(campaign.name, `-session-${session}.md`);
  return html`
    <${Field} field=${{ ...sessionField(campaign), required: true }} value=${session} set=${setSession} />
    <${Refused} error=${error} />
    ${stale && html`<small role="status">Reading the log…</small>`}
    ${
      value &&
      !stale &&
      html`
      ${story}
      <small>It has all that you may see${isGm ? ", the GM's secrets too" : ", your secrets too"}.</small>
      <div class="buttons">
        <${CopyButton} text=${value} />
        <button type="button" class="small" onClick=${() => save(name, value)}>Download</button>
      </div>
    `
    }
  `;
}

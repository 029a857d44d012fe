// Saying something: to the table, to the GM, or to one person.

import { useState } from "preact/hooks";
import { useTabState } from "./drafts.js";
import { Form } from "./forms.js";
import { html, useTable } from "./view.js";
import { asOptions } from "./words.js";

const LONGEST = 10_000;
const EVERYONE = { key: "TABLE", label: "Everyone" };

/** The field for which of one's characters does something, if any. */
export function actingAs({ campaign, isGm, controls }, label) {
  const options = asOptions(campaign.characters.filter(controls));
  const none = isGm ? "The GM" : "Myself";
  return { key: "characterId", label, kind: "one", options, none, compact: true };
}

/** With a keyboard, Enter sends and Shift+Enter breaks the line. */
function Line({ field, value, set }) {
  function send(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (matchMedia("(pointer: coarse)").matches) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  }
  return html`
    <textarea rows="1" aria-label=${field.label} placeholder=${field.placeholder} required
      maxLength=${LONGEST} value=${value ?? ""} onInput=${(event) => set(event.target.value)}
      onKeyDown=${send} />
  `;
}

export function Composer({ sent }) {
  const table = useTable();
  const { api, campaign, me, isGm } = table;
  // It stays unfolded, since folding on a press elsewhere would move what was being pressed.
  const [used, setUsed] = useState(false);
  // The next line goes where the last one went, so that a private talk never turns public unasked.
  const [last, setLast] = useTabState(`${me.id}.post`, { to: EVERYONE.key });
  const others = campaign.members.filter((member) => member !== me && (isGm || member.role !== "GM"));
  const hearers = [
    EVERYONE,
    { key: "GM_AND_ME", label: isGm ? "GMs only" : "The GM only" },
    ...asOptions(others).map(({ key, label }) => ({ key, label: isGm ? label : `${label} and the GM` })),
  ];
  const hearer = hearers.find(({ key }) => key === last.to) ?? hearers[1];
  const speaker = actingAs(table, "As");
  const voices = [{ key: me.id, label: speaker.none }, ...speaker.options];
  const fields = [
    {
      key: "text",
      label: "Say something",
      kind: "prose",
      Control: Line,
      placeholder: hearer === EVERYONE ? "Say something…" : `In private: ${hearer.label}…`,
    },
    { ...speaker, options: voices, initial: (voices.find(({ key }) => key === last.as) ?? voices[0]).key },
    { key: "to", label: "To", kind: "one", options: hearers, compact: true, initial: hearer.key },
  ];
  async function post({ text, characterId, to }) {
    if (!text.trim()) throw new Error("Write something first.");
    const secret = isGm ? "GM" : "GM_AND_ME";
    const reach = { TABLE: {}, GM_AND_ME: { audience: secret } }[to] ?? { toMemberIds: [to] };
    await api.post("posts", { text, characterId: characterId === me.id ? null : characterId, ...reach });
    setLast({ to, as: characterId });
    sent();
  }
  return html`
    <div class="composer ${used ? "" : "unused"}" onFocusIn=${() => setUsed(true)}>
      <${Form} fields=${fields} draft="post" actions=${{ Post: post }} />
    </div>
  `;
}

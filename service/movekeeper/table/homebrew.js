// Editing a campaign's homebrew: what is wrong with the file, and what a change would do.

import { useEffect, useState } from "preact/hooks";
import { Refusal } from "./api.js";
import { Fields } from "./fields.js";
import { FileEditor, mistakesIn, tellOf } from "./file-editor.js";
import { fileName } from "./files.js";
import { Form, Opener } from "./forms.js";
import { Refused } from "./requests.js";
import { same } from "./schema.js";
import { html, useTable } from "./view.js";
import { capitalised } from "./words.js";

const GO_AHEAD = { key: "agreed", label: "Go ahead all the same", kind: "boolean" };
const CHANGES = { added: "Adds", changed: "Changes", removed: "Removes" };
const MOST_NAMED = 40;
const PAUSE_MS = 500;
// A long file takes the server a while to read, so it is sent only after a longer pause.
const LETTERS_A_MS = 200;
const FIRST_FILE = `format: 1
# Take the # from the start of each line below to have a move of your own.
#moves:
#  Call in a Favour:
#    trigger: You remind somebody of what they owe you.
#    steps:
#      - ask: What do they want in return?
`;

/** What a `file` would do, as its `plan`, or else the `error`. A null file is the removal. */
const tryOut = (api, file) =>
  api.ask("homebrew/preview", { file }).then(
    (plan) => ({ file, plan }),
    (error) => ({ file, error }),
  );

function Parts({ change, parts }) {
  const more = parts.length - MOST_NAMED;
  const part = ({ kind, name }) => html`<li class="tag"><small>${capitalised(kind)}</small> ${name}</li>`;
  if (parts.length === 0) return null;
  return html`
    <div class="parts ${change}">
      <strong>${CHANGES[change]}</strong>
      <ul class="tags" aria-label=${CHANGES[change]}>
        ${parts.slice(0, MOST_NAMED).map(part)}
        ${more > 0 && html`<li><small>and ${more.toLocaleString()} more</small></li>`}
      </ul>
    </div>
  `;
}

/** Tries a file whenever the typing pauses, and shows what it would do. */
function Trial({ file, change }) {
  const { api, game } = useTable();
  const { tried, setTried, agreed, agree } = change;
  useEffect(() => {
    let wanted = true;
    const ask = () => tryOut(api, file).then((result) => wanted && setTried(result));
    const timer = setTimeout(ask, file ? PAUSE_MS + file.length / LETTERS_A_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [file, game]);
  const { plan, error } = tried ?? {};
  const stale = tried?.file !== file;
  const isEmpty = plan && Object.keys(CHANGES).every((each) => plan[each].length === 0);
  return html`
    <section class="trial" aria-label="What would change" aria-busy=${stale}>
      ${!tried && html`<small>Checking…</small>`}
      ${mistakesIn(error).length === 0 && html`<${Refused} error=${error} />`}
      ${isEmpty && html`<small>No mistakes. No move, field, card or table would change.</small>`}
      ${plan && Object.keys(CHANGES).map((each) => html`<${Parts} change=${each} parts=${plan[each]} />`)}
      ${
        plan?.losses.length > 0 &&
        html`
        <ul class="losses">${plan.losses.map((loss) => html`<li>${loss}</li>`)}</ul>
        <small>If you only renamed something, give its old name in <code>was</code>.</small>
        <${Fields} fields=${[GO_AHEAD]} values=${{ agreed }} set=${agree} />
      `
      }
    </section>
  `;
}

/** A change of rules. A GM's tick covers the losses that they were shown, and no others. */
function useChange() {
  const { api } = useTable();
  const [tried, setTried] = useState();
  const [accepted, setAccepted] = useState();

  /** Tries the file afresh, and gives what to send with it. */
  async function clearance(file) {
    const { plan, error } = await tryOut(api, file);
    setTried({ file, plan, error });
    if (error) throw mistakesIn(error).length ? new Error(tellOf(mistakesIn(error))) : error;
    const confirm = plan.losses.length > 0;
    if (confirm && !same(plan.losses, accepted)) {
      throw new Error("Sheets would lose by this, so nothing has changed.");
    }
    return { confirm, expectedVersion: plan.expectedVersion };
  }
  const losses = tried?.plan?.losses;
  const agree = ({ agreed }) => setAccepted(agreed ? losses : undefined);
  return { tried, setTried, clearance, agree, agreed: same(losses, accepted) };
}

function Removal({ close }) {
  const { api } = useTable();
  const change = useChange();
  const remove = async () =>
    api.delete(`homebrew?${new URLSearchParams(await change.clearance(null))}`);
  return html`
    <${Form} current=${{}} actions=${{ "Remove it": remove }} close=${close}
      preview=${() => html`<${Trial} file=${null} change=${change} />`}>
      <p>The campaign goes back to the game as it is installed. Download the file to keep it.</p>
    <//>
  `;
}

function Editor({ kept, reread, close }) {
  const { api, campaign } = useTable();
  const change = useChange();
  const field = {
    key: "file",
    label: "The file",
    kind: "prose",
    Control: FileEditor,
    mistakes: mistakesIn(change.tried?.error),
    saved: kept ?? FIRST_FILE,
    fileName: fileName(campaign.name, ".yaml"),
  };
  async function replace({ file }) {
    const terms = await change.clearance(file);
    // The form then merges another GM's change with this one, and calls again.
    if ((await reread()) !== kept) throw new Refusal({ code: "VERSION_CONFLICT" });
    await api.put("homebrew", { file, ...terms });
  }
  return html`
    <${Form} fields=${[field]} current=${{ file: field.saved }} close=${close}
      actions=${{ "Use this file": replace }}
      preview=${({ file }) => html`<${Trial} file=${file} change=${change} />`} />
  `;
}

export function Homebrew({ close }) {
  const { api, campaign, game } = useTable();
  const [{ kept, error }, setReading] = useState({});
  async function reread() {
    const { file } = await api.get("homebrew");
    setReading({ kept: file });
    return file;
  }
  useEffect(() => void reread().catch((error) => setReading((old) => ({ ...old, error }))), [game]);
  if (kept === undefined) return html`<${Refused} error=${error} />`;
  return html`
    <${Editor} kept=${kept} reread=${reread} close=${close} />
    ${
      kept &&
      campaign.game !== "homebrew" &&
      html`
      <div class="buttons">
        <${Opener} label="Remove the homebrew" kind="small quiet">
          ${() => html`<${Removal} close=${close} />`}
        <//>
      </div>
    `
    }
  `;
}

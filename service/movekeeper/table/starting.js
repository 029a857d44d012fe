// Starting a campaign: of an installed game, from another program's files, or from an export.

import { useState } from "preact/hooks";
import { client } from "./api.js";
import { FileEditor, useMistakes } from "./file-editor.js";
import { fileName, FilesControl, pickedFiles, save, upload } from "./files.js";
import { Form, NAME, Opener, useFocus } from "./forms.js";
import { Report } from "./report.js";
import { Refused } from "./requests.js";
import { filled } from "./schema.js";
import { sitDown } from "./seats.js";
import { Card, html, useReading } from "./view.js";
import { asOptions } from "./words.js";

const NAMES = [
  { ...NAME, label: "Campaign's name" },
  { ...NAME, key: "gmName", label: "Your name" },
];
const API_KEY = { key: "apiKey", label: "API key", kind: "text", secret: true, required: true };
const FILES = { key: "files", label: "Pick files", kind: "files", Control: FilesControl };
const FORMATS = {
  Datasworn: {
    key: "datasworn",
    hint: "The JSON of one ruleset, such as Starforged, and of any of its expansions.",
  },
  Foundry: {
    key: "foundry-pbta",
    hint: "A module for Foundry's Powered by the Apocalypse system: its zip, or its files.",
  },
};

// An API key that has worked. It is kept only for as long as the page is open.
let goodKey;

/** Gives the `keyFields` that a form needs, and `withKey(values, send)`, which gives `send` the key. */
function useApiKey() {
  const [needed, setNeeded] = useState(false);
  async function withKey({ apiKey }, send) {
    const key = apiKey?.trim() || goodKey;
    try {
      const reply = await send(key);
      goodKey = key;
      return reply;
    } catch (error) {
      if (error.code !== "UNAUTHENTICATED") throw error;
      setNeeded(true);
      const fault = key ? "does not know that API key" : "needs an API key to start a campaign";
      throw new Error(`This server ${fault}. Ask whoever runs it.`);
    }
  }
  return { keyFields: needed ? [API_KEY] : [], withKey };
}

/** The token of a new or an imported campaign is its first GM's. */
function sitAsGm({ campaign, token }) {
  const member = campaign.members.find(({ role }) => role === "GM");
  sitDown({ campaignId: campaign.id, member, token });
}

const create = (body) => (token) => client({ token }).post("campaigns", body);

function NewCampaign({ games }) {
  const { keyFields, withKey } = useApiKey();
  const { mistakes, noting } = useMistakes();
  const details = [
    ...NAMES,
    { key: "game", label: "Game", kind: "one", options: asOptions(games), required: true },
    { key: "homebrew", kind: "prose", Control: FileEditor, mistakes, optional: true },
  ];
  async function start(values) {
    const body = filled(details, values);
    if (body.game === "homebrew" && !body.homebrew) {
      throw new Error("A game of your own needs its file. Open one above.");
    }
    sitAsGm(await noting(() => withKey(values, create(body))));
  }
  return html`
    <${Form} fields=${[...details, ...keyFields]} draft="new"
      actions=${{ "Start the campaign": start }} />
  `;
}

function Imported({ game, back }) {
  const { keyFields, withKey } = useApiKey();
  async function start(values) {
    const body = { ...filled(NAMES, values), game: game.extends ?? "homebrew", homebrew: game.file };
    sitAsGm(await withKey(values, create(body)));
  }
  return html`
    <h3 tabindex="-1" ref=${useFocus()}>${game.name}</h3>
    <${Report} report=${game.report} />
    <div class="buttons">
      <button type="button" class="small"
        onClick=${() => save(fileName(game.name, ".yaml"), game.file)}>Download the game file</button>
    </div>
    <${Form} fields=${[...NAMES, ...keyFields]} actions=${{ "Start playing it": start }}
      close=${back} />
  `;
}

function FromFormat({ format, close }) {
  const { keyFields, withKey } = useApiKey();
  const [game, setGame] = useState();
  async function read(values) {
    const form = new FormData();
    for (const file of pickedFiles(values.files)) form.append("files", file);
    const named = values.name?.trim() ? `?${new URLSearchParams({ name: values.name })}` : "";
    setGame(await withKey(values, (key) => upload(`games/import/${format.key}${named}`, form, key)));
  }
  const fields = [
    { ...FILES, hint: format.hint, multiple: true, mostMiB: 32 },
    { ...NAME, label: "Game's name", required: false, hint: "Only if its files do not give one." },
    ...keyFields,
  ];
  if (game) return html`<${Imported} game=${game} back=${close} />`;
  return html`<${Form} fields=${fields} actions=${{ "Read the files": read }} draft=${false} />`;
}

function FromExport() {
  const { keyFields, withKey } = useApiKey();
  const hint = "You become its GM. The others get their seats back by links that you make.";
  async function restore(values) {
    const [file] = pickedFiles(values.files);
    sitAsGm(await withKey(values, (key) => upload("campaigns/import", file, key)));
  }
  return html`
    <${Form} fields=${[{ ...FILES, label: "Pick the export", hint }, ...keyFields]}
      actions=${{ "Import the campaign": restore }} draft=${false} />
  `;
}

export function Starts() {
  const { value, error } = useReading(() => client().get("games"), []);
  const opener = ([label, format]) => html`
    <${Opener} label=${label}>
      ${(close) => html`<${FromFormat} format=${format} close=${close} />`}
    <//>
  `;
  return html`
    <${Card} title="Start a campaign">
      <${Refused} error=${error} />
      ${value && html`<${NewCampaign} games=${value.games} />`}
    <//>
    <${Card} title="Or start from files">
      <div class="buttons">
        ${Object.entries(FORMATS).map(opener)}
        <${Opener} label="An exported campaign">${() => html`<${FromExport} />`}<//>
      </div>
    <//>
  `;
}

// What has happened, newest first, under the ways to add to it.
//
// Only a page of entries is ever drawn, however long the log is. The first page is live.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Fields } from "./fields.js";
import { Opener } from "./forms.js";
import { Entry } from "./log-entry.js";
import { hasOracles, Oracles } from "./oracles.js";
import { Composer } from "./posts.js";
import { Recap, sessionField } from "./recap.js";
import { Refused } from "./requests.js";
import { Tray } from "./tray.js";
import { html, useReading, useTable } from "./view.js";
import { asOptions } from "./words.js";

const PAGE = 40;
const TYPING_MS = 300;
// `befores` has, for each press of Earlier, the version that its page's entries come before.
const LIVE = { filter: {}, befores: [] };

/** Seats coming and going on devices are no part of the story. */
const isTold = ({ summary, events }) => summary && !events.every(({ type }) => type.startsWith("TOKEN_"));

/** The server looks through only so much of the log at once, so a rare word takes several reads. */
async function readPage(api, filter, before, isWanted) {
  const commits = [];
  let next = before;
  do {
    const query = { ...filter, order: "DESC", limit: PAGE - commits.length, before: next };
    const page = await api.get(`log?${new URLSearchParams(query)}`);
    commits.push(...page.commits.filter(isTold));
    next = page.next;
  } while (next !== null && commits.length < PAGE / 2 && isWanted());
  return { commits, next };
}

function livePage({ commits, next }) {
  const told = [];
  for (const commit of commits) {
    if (told.length === PAGE) return { commits: told, next: told.at(-1).version };
    if (isTold(commit)) told.push(commit);
  }
  return { commits: told, next };
}

/** Gives each member's name, and looks up those who have left in the campaign as it once was. */
function useNames(commits) {
  const { api, campaign } = useTable();
  const names = useRef(new Map()).current;
  const [, redraw] = useState();
  for (const { id, label } of campaign.members) names.set(id, label);
  const unknown = commits.find(({ memberId }) => memberId && !names.has(memberId));
  useEffect(() => {
    if (!unknown) return;
    const { memberId, version, events } = unknown;
    const leaves = events.some(({ type }) => type === "MEMBER_REMOVED");
    function learn({ members }) {
      names.set(memberId, members.find(({ id }) => id === memberId)?.label);
      redraw({});
    }
    api.get(`?version=${leaves ? version - 1 : version}`).then(learn, () => learn({ members: [] }));
  }, [unknown?.memberId]);
  return names;
}

function Search({ filter, search }) {
  const { campaign } = useTable();
  const [values, setValues] = useState(filter);
  const who = { key: "characterId", label: "About", kind: "one", compact: true, none: "Anybody" };
  const fields = [
    { key: "text", label: "Words to find", kind: "text", max: 200 },
    { ...who, options: asOptions(campaign.characters) },
    { ...sessionField(campaign), none: "Any" },
  ];
  useLayoutEffect(() => void (filter === LIVE.filter && setValues(filter)), [filter]);
  useEffect(() => {
    if (values === filter) return;
    const given = Object.entries({ ...values, text: values.text?.trim() }).filter(([, each]) => each);
    const timer = setTimeout(() => search(Object.fromEntries(given)), TYPING_MS);
    return () => clearTimeout(timer);
  }, [values]);
  return html`<div class="search"><${Fields} fields=${fields} values=${values} set=${setValues} /></div>`;
}

function Tools({ view, setView }) {
  const { game, me } = useTable();
  const plays = me.role !== "SPECTATOR";
  const sent = () => setView(LIVE);
  const search = (filter) => setView({ filter, befores: [] });
  return html`
    ${plays && html`<${Composer} sent=${sent} />`}
    <div class="buttons tools">
      ${
        plays &&
        html`<${Opener} label="Dice">${(close) => html`<${Tray} close=${close} sent=${sent} />`}<//>`
      }
      ${
        plays &&
        hasOracles(game) &&
        html`<${Opener} label="Oracles">${() => html`<${Oracles} sent=${sent} />`}<//>`
      }
      <${Opener} label="Recap">${() => html`<${Recap} />`}<//>
      <${Opener} label="Find" name="Find in the log">
        ${() => html`<${Search} filter=${view.filter} search=${search} />`}
      <//>
    </div>
  `;
}

export function Log() {
  const { api, campaign, log } = useTable();
  const [view, setView] = useState(LIVE);
  const { filter, befores } = view;
  const searching = Object.keys(filter).length > 0;
  const isLive = !searching && befores.length === 0;
  const [card, wanted] = [useRef(), useRef()];
  wanted.current = view;
  // An undo changes old entries. It also has the live page read anew, and entries that were read
  // have no `changes`, so the newest of those tells when this page must be read again too.
  const rewritten = log.commits.find(({ changes }) => !changes)?.tag;
  const before = befores.at(-1) ?? campaign.version + 1;
  const { value, error, stale } = useReading(
    async () => (isLive ? null : readPage(api, filter, before, () => wanted.current === view)),
    [filter, befores, rewritten],
  );
  const live = livePage(log);
  const { commits, next } = isLive ? live : (value ?? live);
  const names = useNames(commits);

  function turnTo(befores) {
    setView({ ...view, befores });
    card.current.scrollTo(0, 0);
    card.current.querySelector("h2").scrollIntoView({ block: "nearest" });
  }
  const busy = !isLive && stale;
  const found = commits.length ? "Only what you looked for." : "Nothing was found.";
  const button = (label, act) =>
    html`<button type="button" class="small" onClick=${() => busy || act()}>${label}</button>`;
  const entry = (commit) => html`
    <${Entry} key=${commit.tag} commit=${commit} by=${names.get(commit.memberId)}
      newest=${commit.version >= log.commits[0].version} />
  `;
  return html`
    <section class="card log" aria-label="Log" tabindex="0" ref=${card}>
      <h2>Log</h2>
      <${Tools} view=${view} setView=${setView} />
      ${
        !isLive &&
        html`
        <div class="member elsewhen">
          <small>${busy ? "Looking…" : searching ? found : "Earlier entries."}</small>
          <button type="button" class="small" onClick=${() => setView(LIVE)}>Back to now</button>
        </div>
      `
      }
      <${Refused} error=${!isLive && error} />
      <ol class="rows" aria-busy=${busy}>${commits.map(entry)}</ol>
      <div class="buttons">
        ${befores.length > 0 && button("Later", () => turnTo(befores.slice(0, -1)))}
        ${next !== null && button("Earlier", () => turnTo([...befores, next]))}
      </div>
    </section>
  `;
}

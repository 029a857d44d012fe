// A copy of the campaign that stays current: read once, then kept by each commit's `changes`.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { backoff, opensNoSeat } from "./api.js";
import { commitsAfter, cursorAt } from "./stream.js";
import { wantTurn } from "./turns.js";

const LISTS = ["members", "characters", "threats", "tracks", "clues", "owedMoves", "prompts", "plays"];
const LOG_PAGE = 40;
const STREAM_LAG_MS = 1000;

function changed(campaign, { version, changes }) {
  if (version <= campaign.version) return campaign;
  const next = { ...campaign, ...changes.details, version };
  for (const list of LISTS) {
    const things = new Map([...campaign[list], ...changes[list]].map((each) => [each.id, each]));
    for (const id of changes.removedIds) things.delete(id);
    next[list] = [...things.values()];
  }
  next.plays = next.plays.filter((play) => play.status === "WAITING");
  return next;
}

const readLog = (api, before) => api.get(`log?order=DESC&limit=${LOG_PAGE}&before=${before}`);

async function readAll(api) {
  const campaign = await api.get("");
  const [game, log] = await Promise.all([api.get("game"), readLog(api, campaign.version + 1)]);
  return { campaign, game, log, latest: null };
}

/** Waits, but no longer than until the phone wakes or finds its network. */
function rest(milliseconds) {
  const over = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { signal: over.signal });
    addEventListener("visibilitychange", resolve, { signal: over.signal });
  }).finally(() => over.abort());
}

async function follow(api, signal, update) {
  let cursor = null;
  let failures = 0;
  const onOpen = () => {
    failures = 0;
    update(({ connected }) => !connected && { connected: true });
  };
  while (!signal.aborted) {
    try {
      if (!cursor) {
        const all = await readAll(api);
        cursor = cursorAt(all.campaign);
        update(() => all);
      }
      for await (const commit of commitsAfter(api, cursor, signal, onOpen)) {
        if (commit.summary) update(() => ({ news: commit.summary }));
        if (commit.changes.refetch) {
          cursor = null;
          break;
        }
        cursor = cursorAt(commit);
        update(({ campaign, log, latest }) => ({
          campaign: changed(campaign, commit),
          log: { ...log, commits: [commit, ...log.commits] },
          latest: commit.changes.plays.at(-1) ?? latest,
        }));
      }
      if (!cursor) continue;
    } catch (error) {
      if (opensNoSeat(error)) return update(() => ({ gone: error }));
    }
    update(() => ({ connected: false }));
    await rest(backoff(failures++));
  }
}

/**
 * Gives `campaign`, its `game`, the `log` (newest first), the `latest` play, the last summary as
 * `news`, whether it is `connected`, and `gone` once the seat no longer works.
 *
 * `await catchUp()` and `await reach(version)` return once the page shows the campaign as it is
 * now, or at that version. `shownNow()` gives it, to code that outlasts its component.
 */
export function useCampaign(api) {
  const [state, setState] = useState({ connected: true });
  const update = (change) =>
    setState((old) => {
      const changed = change(old);
      return changed ? { ...old, ...changed } : old;
    });

  useEffect(() => {
    const leaving = new AbortController();
    wantTurn(leaving.signal);
    follow(api, leaving.signal, update);
    return () => leaving.abort();
  }, [api]);

  const drawn = useRef({ version: 0, waiting: [] }).current;
  useLayoutEffect(() => {
    drawn.campaign = state.campaign;
    drawn.version = state.campaign?.version ?? 0;
    drawn.waiting = drawn.waiting.filter((each) => each.version > drawn.version || each.resolve());
  });
  const drawing = (version) =>
    new Promise((resolve) =>
      version <= drawn.version ? resolve() : drawn.waiting.push({ version, resolve }),
    );

  async function catchUp() {
    const campaign = await api.get("");
    update((old) => (campaign.version > old.campaign.version ? { campaign } : {}));
    await Promise.race([drawing(campaign.version), rest(STREAM_LAG_MS)]);
  }
  async function reach(version) {
    await Promise.race([drawing(version), rest(STREAM_LAG_MS)]);
    // It follows a write that has gone through, which must not seem to have failed.
    if (drawn.version < version) await catchUp().catch(() => {});
  }

  // A reply can come before its commit does.
  function showResult({ version, play }) {
    update(({ campaign, latest }) => ({
      latest: play && version > campaign.version ? play : latest,
      myPlayId: play?.id,
    }));
  }

  return { ...state, catchUp, reach, showResult, shownNow: () => drawn.campaign };
}

/** @import { LogPage, Play } from "../types/api.ts" */
/** @import { Server } from "./server.js" */
import { Refusal } from "./server.js";

/** After a long absence, chat gets only this many of the latest plays. */
const BACKLOG = 50;

/**
 * A play as of a version. `isNews` is false when only an undo has brought it up.
 * @typedef {{play: Play, version: number, isNews: boolean}} Sighting
 */

/**
 * What became of the plays between two versions, oldest first, and where to stream from next.
 * An undo reaches back before `after`, to the plays that are already on show.
 * @param {Server} server
 * @param {number} after
 * @param {number} upTo
 * @param {(playId: string) => boolean} isShown
 */
export async function readHistory(server, after, upTo, isShown) {
  /** @type {Map<string, {version: number, isNews: boolean}>} Latest first. */
  const touched = new Map();
  /** @type {{version: number, toVersion: number}[]} */
  const undos = [];
  const last = { version: upTo, tag: "" };
  let floor = after;

  for await (const { version, tag, events } of backwards(server, upTo)) {
    if (version === upTo) last.tag = tag;
    if (version <= floor) break;
    for (const { type, playId, toVersion = version } of events.toReversed()) {
      if (type === "UNDONE") {
        floor = Math.min(floor, toVersion);
        undos.push({ version, toVersion });
      } else if (playId && !touched.has(playId)) {
        const isNews = version > after && touched.size < BACKLOG;
        const undo = undos.find((each) => each.toVersion < version);
        touched.set(playId, { version: undo?.version ?? version, isNews });
      }
    }
  }

  /** @type {Sighting[]} */
  const sightings = [];
  for (const [playId, when] of [...touched].reverse()) {
    if (!when.isNews && !isShown(playId)) continue;
    try {
      sightings.push({ play: await server.get(`plays/${playId}`), ...when });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "NOT_FOUND")) throw error;
    }
  }
  return { sightings, last };
}

/**
 * @param {Server} server
 * @param {number} from
 */
async function* backwards(server, from) {
  /** @type {number | null} */
  let before = from + 1;
  while (before !== null) {
    /** @type {LogPage} */
    const page = await server.get(`log?order=DESC&before=${before}`);
    yield* page.commits;
    before = page.next;
  }
}

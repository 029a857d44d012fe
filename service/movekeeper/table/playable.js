// Which moves a character can make now. The sheet and the list of moves share one request.

import { useMemo } from "preact/hooks";
import { moveOf } from "./catalogue.js";
import { useReading, useTable } from "./view.js";

const requests = new WeakMap();

function read(api, characterId, version) {
  if (!requests.has(api)) requests.set(api, new Map());
  const made = requests.get(api);
  if (made.get(characterId)?.version !== version) {
    const reply = api.get(`characters/${characterId}/moves`);
    reply.catch(() => made.delete(characterId));
    made.set(characterId, { version, reply });
  }
  return made.get(characterId).reply;
}

/** Each of the `entries` says whether it is `playable`, and has the catalogue's `move`. */
export function usePlayable(character) {
  const { api, campaign, game } = useTable();
  const { value, error } = useReading(
    () => read(api, character.id, campaign.version),
    [character.id, campaign.version],
  );
  const entries = useMemo(
    () =>
      (value?.moves ?? [])
        .map((entry) => ({ ...entry, move: moveOf(game, entry.key) }))
        .filter(({ move }) => move && !move.automatic),
    [value, game],
  );
  return { entries, error };
}

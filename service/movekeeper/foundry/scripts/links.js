/** @import { Character } from "../types/api.ts" */
/** @import { Actor, Host } from "../types/host.ts" */

/**
 * The character that an actor's flag names, or else the one whose `externalId` names the actor.
 * @param {Actor} actor
 * @param {Character[]} characters
 */
export const characterOf = (actor, characters) =>
  characters.find(({ id }) => id === actor.characterId) ??
  characters.find(({ externalId }) => externalId === actor.uuid || externalId === actor.id);

/**
 * @param {Host} host
 * @param {Character} character
 */
export const actorOf = (host, character) =>
  host.actors().find((actor) => characterOf(actor, [character]));

// Finding things in a game's catalogue, which may have thousands of moves and cards.

const NOTHING = ["false", "0"];

const indexes = new WeakMap();

const byKey = (things) => new Map(things.map((thing) => [thing.key, thing]));

function indexOf(game) {
  if (!indexes.has(game)) {
    const moves = [...game.moves, ...game.followUps];
    const cards = game.decks.flatMap((deck) => deck.cards.map((card) => ({ ...card, deck })));
    const lastFirst = moves.toReversed();
    indexes.set(game, {
      moves: byKey(moves),
      cards: byKey(cards),
      withOutcome: new Map(
        lastFirst.flatMap((move) => move.outcomes.map(({ key }) => [key, move])),
      ),
      broughtBy: new Map(lastFirst.flatMap((move) => move.broughtBy.map((key) => [key, move]))),
    });
  }
  return indexes.get(game);
}

export const moveOf = (game, key) => indexOf(game).moves.get(key);

/** It has its `deck`. */
export const cardOf = (game, key) => indexOf(game).cards.get(key);

export const firstMoveWithOutcome = (game, key) => indexOf(game).withOutcome.get(key);

/** The kind of a sheet, in a game that is a file. */
export const kindOf = (game, sheet) => game.kinds.find(({ key }) => key === (sheet.kind ?? null));

export const playbooksOf = (game) => game.decks.find(({ key }) => key === "playbook")?.cards ?? [];

/** What a card is for. One that says nothing may bring a move that does. */
export const textOf = (game, card) => card.text ?? indexOf(game).broughtBy.get(card.key)?.trigger;

/** What a card says of its numbers, such as "Level 3", less those among the keys to `skip`. */
export const factsOf = (card, skip = []) =>
  card.values
    .filter(({ key, value, usual }) => !usual && !skip.includes(key) && !NOTHING.includes(value))
    .map(({ label, value }) => (value === "true" ? label : `${label} ${value}`));

/** A card as something to pick, with what there is to know `about` it. */
export function cardOption(game, key) {
  const card = cardOf(game, key);
  const gives = card.gives.map((each) => cardOf(game, each)?.name).filter(Boolean);
  const lines = [
    textOf(game, card),
    factsOf(card).join(" · "),
    gives.length && `With ${gives.join(", ")}.`,
  ];
  return { key, label: card.name, about: lines.filter(Boolean).join("\n") };
}

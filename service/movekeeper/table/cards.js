// The cards on a sheet, deck by deck: gear, bonds, spells, assets and the like.

import { cardOf, cardOption, factsOf, textOf } from "./catalogue.js";
import {
  blankEntries,
  Box,
  editOf,
  entriesOf,
  fieldOf,
  mayChange,
  valuesOf,
  wordsOf,
} from "./entries.js";
import { Ask, Form, NAME, Opener } from "./forms.js";
import { Prose } from "./prose.js";
import { filled, patchOf } from "./schema.js";
import { Secret } from "./secrets.js";
import { NO_LIMIT, Track } from "./values.js";
import { html, useTable } from "./view.js";
import { byId, titleOf } from "./words.js";

const OWN_TEXT = { key: "text", label: "Notes", kind: "prose" };
// A longer text goes under the card's name, and not in a tag beside it.
const LONGEST_TAG = 24;

function CardEditor({ card, entries, mayAlter, patch, version, close }) {
  const table = useTable();
  const open = mayAlter ? entries.filter((entry) => mayChange(entry, table)) : [];
  const inner = open.map((entry) => fieldOf(entry, table));
  const words = [...(mayAlter ? [NAME] : []), OWN_TEXT];
  const own = { key: "own", label: card.name, kind: "group", fields: inner, unlabelled: true };
  const current = { ...card, own: valuesOf(open) };
  function save(edited) {
    const changes = editOf(open, patchOf(inner, current.own, edited.own));
    return patch({ ...patchOf(words, card, edited), ...changes }, { expectedVersion: version });
  }
  return html`
    <${Form} fields=${words.toSpliced(-1, 0, own)} current=${current} actions=${{ Save: save }}
      close=${close} />
    ${
      mayAlter &&
      html`
      <div class="buttons">
        <${Ask} label="Remove" name="Remove ${card.name}" kind="small quiet"
          submit="Take it off the sheet" act=${() => patch({ remove: true })} />
      </div>
    `
    }
  `;
}

function Held({ character, card, deck, secrets }) {
  const table = useTable();
  const { api, game, isGm, controls } = table;
  const rules = cardOf(game, card.card);
  const described = [...deck.fields, ...(rules?.fields ?? [])];
  const entries = entriesOf(card, described);
  const mayAlter = controls(character) && (isGm || !deck.locked);
  const patch = (changes, more) =>
    api.patch(`characters/${character.id}`, {
      sheet: { cards: [{ key: card.key, ...changes }] },
      ...more,
    });

  // These get a box or a counter on the card, and the rest are tags: each that only this card has,
  // and those of its deck that are `tracked`, unless it is a number with no value and no limit.
  const isOwn = ({ key, quiet }) => !quiet && rules?.fields.some((field) => field.key === key);
  const isKept = ({ tracked, list, value, max }) =>
    tracked && (list === "flags" || value || max < NO_LIMIT);
  const isLive = (entry) =>
    entry.list !== "texts" && !entry.computed && (isOwn(entry) || isKept(entry));
  const told = entries
    .filter(
      (entry) => entry.value && !isLive(entry) && (!entry.computed || entry.list === "scores"),
    )
    .map((entry) => ({ ...entry, words: wordsOf(entry, table) }));
  const isLong = ({ list, words }) => list === "texts" && words.length > LONGEST_TAG;
  function tag({ list, label, words, quiet }) {
    if (list === "flags" || (quiet && words === 1)) return label;
    return list === "texts" ? `${label}: ${words}` : `${label} ${words}`;
  }
  function live(entry) {
    const { key, label, list, value, min, max } = entry;
    const [may, name] = [mayAlter && mayChange(entry, table), `${label} of ${card.name}`];
    if (list === "flags") {
      const set = (on) => patch({ flags: { [key]: on } });
      return html`<${Box} key=${key} entry=${entry} name=${name} set=${may && set} />`;
    }
    // Taps may still be on their way when another sheet has taken this one's place on the page.
    function move(by) {
      const { sheet, version } = byId(table.shownNow().characters, character.id) ?? character;
      const { scores } = sheet.cards.find((each) => each.key === card.key) ?? card;
      const from = scores.find((each) => each.key === key).value;
      return patch({ scores: { [key]: from + by } }, { expectedVersion: version });
    }
    return html`<${Track} key=${key} label=${label} name=${name} value=${value} min=${min}
      max=${max} move=${may && move} />`;
  }
  const fields = described.map(({ key }) => key);
  const tags = [
    ...told.filter((each) => !isLong(each)).map(tag),
    ...(rules ? factsOf(rules, fields) : []),
  ];
  const about = rules && textOf(game, rules);
  const path = `cards.${character.sheet.cards.indexOf(card)}`;
  return html`
    <li class="held">
      <header>
        <div>
          <strong>${card.name}</strong>
          <ul class="tags">
            ${!card.ready && html`<li class="tag secret">Choices to make</li>`}
            ${tags.map((each) => html`<li class="tag">${each}</li>`)}
          </ul>
        </div>
        <${Secret} secrets=${secrets} path=${path} what=${card.name} />
        ${
          controls(character) &&
          html`
          <${Opener} label="✎" name="Edit ${card.name}" kind="quiet pencil"
            place="card ${character.id} ${card.key}">
            ${(close) => html`
              <${CardEditor} card=${card} entries=${entries} mayAlter=${mayAlter} patch=${patch}
                version=${character.version} close=${close} />
            `}
          <//>
        `
        }
      </header>
      ${about && html`<${Prose} text=${about} of=${card.name} kind="about" />`}
      ${told.filter(isLong).map(({ label, words }) => html`<p><small>${label}:</small> ${words}</p>`)}
      ${card.text && html`<p class="written">${card.text}</p>`}
      ${entries.some(isLive) && html`<div class="boxes">${entries.filter(isLive).map(live)}</div>`}
    </li>
  `;
}

/** The cards of a deck that are this sheet's playbook's, or nobody's, and that it can still take. */
const takeable = (deck, { playbook, cards }) =>
  deck.cards
    .filter((card) => !card.playbook || card.playbook === playbook)
    .filter(({ key }) => deck.copies || !cards.some((held) => held.card === key));

function NewCard({ character, deck, close }) {
  const table = useTable();
  const options = takeable(deck, character.sheet).map(({ key }) => cardOption(table.game, key));
  const entries = blankEntries(deck.fields).filter(
    (entry) => entry.list !== "flags" && !entry.quiet && mayChange(entry, table),
  );
  const inner = entries.map((entry) => fieldOf(entry, table));
  const own = { key: "own", label: "More", kind: "group", fields: inner };
  const name = options.length
    ? { ...NAME, label: "Or write your own", required: false }
    : { ...NAME, label: `${deck.name}'s name` };
  const fields = [
    { key: "card", label: deck.name, kind: "one", options, required: !deck.blank, none: "My own" },
    ...(deck.blank ? [name] : []),
    ...(inner.length
      ? [inner.length > 2 ? { ...own, folded: true } : { ...own, unlabelled: true }]
      : []),
  ];
  function add(values) {
    const { card, name, own = {} } = filled(fields, values);
    if (!card && !name) throw new Error("Pick one, or write the name of your own.");
    const added = { ...(card ? { card } : { deck: deck.key }), name, ...editOf(entries, own) };
    return table.api.patch(`characters/${character.id}`, { sheet: { cards: [added] } });
  }
  return html`<${Form} fields=${fields} actions=${{ "Add it": add }} close=${close} />`;
}

export function Decks({ character, secrets }) {
  const { game, isGm, controls } = useTable();
  const { sheet } = character;
  const keys = new Set([
    ...game.decks.map(({ key }) => key),
    ...sheet.cards.map(({ deck }) => deck),
  ]);
  // A sheet may still hold cards of a deck that the rules have lost.
  const lost = (key) => ({ key, name: titleOf(key), fields: [], cards: [] });
  const decks = [...keys]
    .map((key) => game.decks.find((deck) => deck.key === key) ?? lost(key))
    .map((deck) => ({ deck, held: sheet.cards.filter((card) => card.deck === deck.key) }))
    // The playbook is named at the top of the sheet, which is enough unless it holds something.
    .filter(
      ({ deck, held }) => deck.key !== "playbook" || held.some((card) => entriesOf(card).length),
    );
  const mayAdd = (deck) =>
    deck.key !== "playbook" &&
    controls(character) &&
    (isGm || !deck.locked) &&
    (deck.blank || takeable(deck, sheet).length > 0);
  const adder = ({ deck }) => html`
    <${Opener} key=${deck.key} label="+ ${deck.name}" name="Add to ${deck.name}"
      place="new card ${character.id} ${deck.key}">
      ${(close) => html`<${NewCard} character=${character} deck=${deck} close=${close} />`}
    <//>
  `;
  const section = ({ deck, held }) => html`
    <details key=${deck.key} class="deck" open>
      <summary>${deck.name}</summary>
      <ul aria-label=${deck.name}>
        ${held.map(
          (card) => html`
            <${Held} key=${card.key} character=${character} card=${card} deck=${deck}
              secrets=${secrets} />
          `,
        )}
      </ul>
    </details>
  `;
  const adders = html`
    <div class="buttons">${decks.filter(({ deck }) => mayAdd(deck)).map(adder)}</div>
  `;
  return html`
    ${decks.filter(({ held }) => held.length).map(section)}
    ${
      // Cards are mostly for the PCs, so another kind of sheet keeps these out of the way.
      sheet.kind && decks.some(({ deck }) => mayAdd(deck))
        ? html`<details><summary>Give them something</summary>${adders}</details>`
        : adders
    }
  `;
}

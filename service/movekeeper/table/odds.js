// A move's outcomes, and their exact odds for the inputs as they stand.

import { toneOf } from "./dice.js";
import { Refused } from "./requests.js";
import { html, useReading, useTable } from "./view.js";
import { capitalised, percent } from "./words.js";

const diceInWords = ({ count, sides, label }) => html`
  <span class="tag"><b>${count}d${sides}</b> ${label}</span>
`;

const asSentence = (label) => capitalised(label).replace(/(?<![.!?…])$/, ".");

/** The odds come from posting `body` to `path`. `missing` is a field that must be filled in first. */
export function Odds({ move, path, body, missing, held }) {
  const { api, campaign } = useTable();
  const { value, error, stale } = useReading(
    async () => (missing ? null : api.ask(path, body)),
    [body, campaign.version],
    held,
  );
  const rows = value?.outcomes ?? [];
  const outcomes = move.outcomes.map((outcome) => ({
    ...outcome,
    tone: toneOf(move.outcomes, outcome.key),
    odds: rows.find((row) => row.outcome === outcome.key),
  }));
  const besides = rows.filter((row) => row.overlaps);
  const chance = (odds) =>
    html`<b title=${odds?.fraction}>${odds && percent(odds.probability)}</b>`;

  return html`
    <section class="odds" aria-label="Odds" aria-busy=${stale}>
      <div class="bar" aria-hidden=${!missing}>
        ${missing && html`<small>${missing.label}: pick one to see the odds</small>`}
        ${outcomes
          .filter(({ odds }) => odds?.probability)
          .map(
            ({ key, tone, odds }) => html`
              <span key=${key} class=${tone} style=${{ flexGrow: 100 * odds.probability }}>
                ${odds.probability >= 0.12 && percent(odds.probability)}
              </span>
            `,
          )}
      </div>
      <div class="tags" role="group" aria-label="Dice to roll">
        ${value?.dice.filter(({ count }) => count).map(diceInWords)}
      </div>
      <ul>
        ${outcomes.map(
          ({ label, text, tone, odds }) => html`
            <li class=${tone}>
              ${chance(odds)} <span><strong>${asSentence(label)}</strong> ${text}</span>
            </li>
          `,
        )}
        ${besides.map(
          (odds) => html`
            <li>
              ${chance(odds)}${" "}
              <span><strong>${capitalised(odds.label)}</strong>, with any outcome.</span>
            </li>
          `,
        )}
      </ul>
      ${
        // The rules may have no odds to give, and the move can be made all the same.
        error?.code === "RULES_FORBID"
          ? html`<small>${error.message}</small>`
          : html`<${Refused} error=${error} />`
      }
    </section>
  `;
}

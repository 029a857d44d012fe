// An importer's report: what came over, what did not and why, and whose work it is.

import { html } from "./view.js";
import { capitalised } from "./words.js";

/** The importers put the keys of a game file between backticks. */
const withKeys = (text) =>
  text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

function Names({ lead, names }) {
  if (names.length === 0) return null;
  return html`
    <details>
      <summary>${withKeys(lead)} (${names.length})</summary>
      <ul class="plan">${names.map((name) => html`<li>${name}</li>`)}</ul>
    </details>
  `;
}

function Credit({ title, authors, licence, covers, nonCommercial }) {
  return html`
    <p>
      <small>
        ${title}${authors.length > 0 && `, by ${authors.join(", ")}`}${covers && `, for ${covers}`}.
        ${licence ? ` Licence: ${licence}` : " Its files state no licence."}
      </small>
      ${nonCommercial && html` <span class="tag secret">Not for commercial use</span>`}
    </p>
  `;
}

export function Report({ report }) {
  const { counts, enforced, told, gaps, credits } = report;
  const causes = new Map(gaps.map(({ why }) => [why, []]));
  for (const { what, why } of gaps) causes.get(why).push(what);
  const count = ({ what, count }) => html`
    <div><dt>${capitalised(what)}</dt><dd>${count.toLocaleString()}</dd></div>
  `;
  return html`
    <section class="report" aria-label="The importer's report">
      <h4>What came over</h4>
      <dl class="counts">${counts.map(count)}</dl>
      <div>
        <${Names} lead="Moves whose rules are applied" names=${enforced} />
        <${Names} lead="Moves that only show their words" names=${told} />
      </div>
      ${gaps.length > 0 && html`<h4>What is left to you</h4>`}
      <div>${[...causes].map(([why, names]) => html`<${Names} lead=${why} names=${names} />`)}</div>
      ${credits.map((credit) => html`<${Credit} ...${credit} />`)}
    </section>
  `;
}

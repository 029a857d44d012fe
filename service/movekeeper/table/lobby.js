// The ways to a seat: start a campaign, take up an invite, or bring a token.

import { useState } from "preact/hooks";
import { client } from "./api.js";
import { Ask, Form, NAME } from "./forms.js";
import { HOMEBREW, textOf } from "./homebrew.js";
import { Refused } from "./requests.js";
import { filled } from "./schema.js";
import { addressOf, forgetSeat, sitDown, useSeats } from "./seats.js";
import { Card, html, useReading } from "./view.js";
import { asOptions } from "./words.js";

const YOUR_NAME = { ...NAME, label: "Your name" };
const API_KEY = { key: "apiKey", label: "API key", kind: "text", secret: true, required: true };
const TOKEN = { key: "token", label: "Token", kind: "text", secret: true, required: true };

function NewCampaign({ games }) {
  const [needsKey, setNeedsKey] = useState(false);
  const fields = [
    { ...NAME, label: "Campaign's name" },
    { ...YOUR_NAME, key: "gmName" },
    { key: "game", label: "Game", kind: "one", options: asOptions(games), required: true },
    { ...HOMEBREW, hint: "Optional: moves of your own, or a whole game." },
    ...(needsKey ? [API_KEY] : []),
  ];
  async function start(values) {
    const { apiKey, homebrew, ...details } = filled(fields, values);
    const body = { ...details, homebrew: homebrew && (await textOf(homebrew)) };
    try {
      const { campaign, token } = await client({ token: apiKey?.trim() }).post("campaigns", body);
      sitDown({ campaignId: campaign.id, member: campaign.members[0], token });
    } catch (error) {
      if (error.code !== "UNAUTHENTICATED") throw error;
      setNeedsKey(true);
      const fault = apiKey ? "does not know that API key" : "needs an API key to start a campaign";
      throw new Error(`This server ${fault}. Ask whoever runs it.`);
    }
  }
  return html`<${Form} fields=${fields} draft="new" actions=${{ "Start the campaign": start }} />`;
}

function Seats() {
  const seats = useSeats();
  const row = (seat) => html`
    <li key=${seat.memberId} class="member">
      <a href=${addressOf(seat)}>${seat.campaignName ?? "A campaign"}, as ${seat.memberName}</a>
      <${Ask} label="Forget" kind="small quiet" submit="Forget this seat"
        act=${() => forgetSeat(seat)}>
        This browser loses its way in. You will need a new token to come back.
      <//>
    </li>
  `;
  return seats.length > 0 && html`<${Card} title="Your tables"><ul>${seats.map(row)}</ul><//>`;
}

function Welcome({ children }) {
  return html`
    <main class="lobby">
      <header>
        <img src="table/icon.svg" alt="" />
        <h1>Movekeeper</h1>
        <p>You tell the story. It keeps the dice, the sheets and the rules.</p>
      </header>
      ${children}
    </main>
  `;
}

const takeSeat = async (token) => sitDown({ ...(await client({ token }).get("me")), token });

/** A link to one member's own seat, as the Discord bot gives. */
export function SeatLink({ token }) {
  const { error } = useReading(() => takeSeat(token), []);
  return html`<${Welcome}><${Seats} /><${Refused} error=${error} /><//>`;
}

export function Lobby() {
  const { value, error } = useReading(() => client().get("games"), []);
  const sitWith = (values) => takeSeat(values.token.trim());
  return html`
    <${Welcome}>
      <${Seats} />
      <${Card} title="Start a campaign">
        <${Refused} error=${error} />
        ${value && html`<${NewCampaign} games=${value.games} />`}
      <//>
      <div class="buttons">
        <small>Here to play? Open your GM's invite link.</small>
        <${Ask} label="I have a token" fields=${[TOKEN]} submit="Take my seat" act=${sitWith} />
      </div>
    <//>
  `;
}

/** People reopen an invite to get back to their table, so their seats come first. */
export function Invitation({ code }) {
  const join = async ({ name }) => sitDown(await client().post("join", { code, name }));
  return html`
    <${Welcome}>
      <${Seats} />
      <${Card} title="You are invited">
        <${Form} fields=${[YOUR_NAME]} draft="join" actions=${{ "Join the table": join }} />
      <//>
    <//>
  `;
}

// The ways to a seat: one that this browser holds, a new campaign, an invite, a link or a token.

import { useEffect, useState } from "preact/hooks";
import { client, opensNoSeat } from "./api.js";
import { Ask, Form, NAME, Opener } from "./forms.js";
import { AS_A, WHAT_THEY_DO } from "./people.js";
import { Refused } from "./requests.js";
import { seatBehind, takeSeat } from "./seat-links.js";
import { addressOf, forgetSeat, sitDown, useSeats } from "./seats.js";
import { Starts } from "./starting.js";
import { Card, html, useReading } from "./view.js";

const YOUR_NAME = { ...NAME, label: "Your name" };
const TOKEN = { key: "token", label: "Token", kind: "text", secret: true, required: true };
const LOOK_AGAIN_MS = 30_000;
const LIST = new Intl.ListFormat("en");

const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** A seat's inbox, read again now and then while the page is in sight, or that it is `gone`. */
function useInbox(seat) {
  const [round, setRound] = useState(0);
  const { value, error } = useReading(() => client(seat).get("inbox"), [seat.token, round]);
  const gone = opensNoSeat(error);
  useEffect(() => {
    if (gone) return;
    const look = () => document.hidden || setRound((old) => old + 1);
    const timer = setInterval(look, LOOK_AGAIN_MS);
    addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", look);
    };
  }, [gone]);
  return { prompts: [], owedMoves: [], ...value, gone };
}

function Seat({ seat }) {
  const { prompts, owedMoves, gone } = useInbox(seat);
  const name = seat.campaignName ?? "A campaign";
  const waits = [
    prompts.length && counted(prompts.length, "question"),
    owedMoves.length && counted(owedMoves.length, "GM move"),
  ].filter(Boolean);
  return html`
    <li class="member seat ${waits.length ? "waits" : ""}">
      <a href=${addressOf(seat)}>
        <strong>${name}</strong> <small>as ${seat.memberName}</small>
        ${waits.length > 0 && html` <b>Waiting for you: ${LIST.format(waits)}</b>`}
        ${prompts.length > 0 && html` <small class="asks">${prompts[0].question}</small>`}
        ${gone && html` <small>This device no longer has the seat.</small>`}
      </a>
      <${Ask} label="Forget" place=${seat.memberId} kind="small quiet" submit="Forget this seat"
        act=${() => forgetSeat(seat)}>
        This browser loses its way in. To come back, you will need a link from a GM, or from another
        device of yours.
      <//>
    </li>
  `;
}

function Seats({ title = "Your tables", seats }) {
  const rows = seats.map((seat) => html`<${Seat} key=${seat.memberId} seat=${seat} />`);
  return seats.length > 0 && html`<${Card} title=${title}><ul class="rows">${rows}</ul><//>`;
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

// A token with a letter that no header may hold is a TypeError, before anything is sent.
const opensNothing = (error) => opensNoSeat(error) || error instanceof TypeError;

async function sitWith(token) {
  try {
    sitDown({ ...(await client({ token }).get("me")), token });
  } catch (error) {
    if (!opensNothing(error)) throw error;
    throw new Error("That opens no seat here. See that all of it was copied, or ask for a link.");
  }
}

function TokenEntry({ children }) {
  return html`
    <div class="buttons">
      <small>${children}</small>
      <${Ask} label="I have a token" fields=${[TOKEN]} submit="Take my seat"
        act=${({ token }) => sitWith(token.trim())} />
    </div>
  `;
}

const HOW_TO_MOVE = html`
  On a device that has your seat, press <b>Manage</b> beside your name and then${" "}
  <b>Seat on another device</b>, and scan the code with this one. A GM can do it for you.
`;

/** `wanted` is true at the address of a seat that this browser does not hold. */
export function Lobby({ wanted }) {
  return html`
    <${Welcome}>
      ${
        wanted &&
        html`<${Card} title="That seat is not on this device"><p>${HOW_TO_MOVE}</p><//>`
      }
      <${Seats} seats=${useSeats()} />
      <${Starts} />
      <${TokenEntry}>Here to play? Open your GM's invite link.<//>
    <//>
  `;
}

/** A server that cannot be reached is no fault of the link's. */
function DeadLink({ title, error, children = error.message }) {
  if (error.unreachable) return html`<${Refused} error=${error} />`;
  return html`
    <${Card} title=${title}>
      <p role="alert">${children}</p>
      <div class="buttons"><a class="way-out" href="#">Go to the front page</a></div>
    <//>
  `;
}

/** People reopen an invite to get back to their table, so a seat that they have there comes first. */
export function Invitation({ code }) {
  const { value: invite, error } = useReading(() => client().ask("join/preview", { code }), [code]);
  const seats = useSeats();
  const here = seats.filter(({ campaignId }) => campaignId === invite?.campaignId);
  const join = async ({ name }) => sitDown(await client().post("join", { code, name }));
  const form = () => html`
    <${Form} fields=${[YOUR_NAME]} draft="join" actions=${{ "Join the table": join }} />
  `;
  const another = html`
    <div class="buttons"><${Opener} label="Join as somebody else">${form}<//></div>
  `;
  return html`
    <${Welcome}>
      ${error && html`<${DeadLink} title="This invite does not work" error=${error} />`}
      <${Seats} title=${error ? undefined : "You have a seat here"} seats=${error ? seats : here} />
      ${
        invite &&
        html`
        <${Card} title="You are invited" kind="invitation">
          <h3>Join ${invite.campaignName} ${AS_A[invite.role]}</h3>
          <p>${LIST.format(invite.gmNames)} ${invite.gmNames.length > 1 ? "run" : "runs"} it.${" "}
            ${WHAT_THEY_DO[invite.role]}</p>
          ${here.length ? another : form()}
        <//>
      `
      }
      ${
        (invite || error) &&
        here.length === 0 &&
        html`
        <details>
          <summary>I have joined already, on another device</summary>
          <p>${HOW_TO_MOVE}</p>
          <${TokenEntry} />
        </details>
      `
      }
    <//>
  `;
}

/** Nothing happens until a press, so that a program which previews the link cannot use it up. */
export function SeatLink({ token, tokenId }) {
  const { value: seat, error } = useReading(() => seatBehind(token), [token]);
  const seats = useSeats();
  const actions = { "Take my seat": () => takeSeat(seat, { token, tokenId }) };
  return html`
    <${Welcome}>
      ${
        opensNothing(error)
          ? html`
            <${DeadLink} title="This link does not work" error=${error}>
              It has been used, or a newer one has taken its place. ${HOW_TO_MOVE}
            <//>
            <${Seats} seats=${seats} />
          `
          : html`<${Refused} error=${error} />`
      }
      ${
        seat &&
        html`
        <${Card} title="Your seat" kind="invitation">
          <h3>${seat.member.label}, at ${seat.campaignName}</h3>
          <p>This device will keep the seat, ${AS_A[seat.member.role]}.</p>
          <${Form} actions=${actions} />
        <//>
      `
      }
    <//>
  `;
}

/** A link that goes on working, as the Discord bot gives. */
export function TokenLink({ token }) {
  const { error } = useReading(() => sitWith(token), []);
  return html`
    <${Welcome}>
      ${error && html`<${DeadLink} title="This link does not work" error=${error} />`}
      <${Seats} seats=${useSeats()} />
    <//>
  `;
}

// The address's fragment says what to show. Browsers never send it to a server.

import { render } from "preact";
import { withdrawInterrupted } from "./api.js";
import { Place } from "./drafts.js";
import { Invitation, Lobby } from "./lobby.js";
import { Outbox } from "./outbox.js";
import { findSeat } from "./seats.js";
import { Table } from "./table.js";
import { html } from "./view.js";

function pageAt(fragment) {
  const code = fragment.get("invite");
  if (code) return html`<${Invitation} key=${code} code=${code} />`;
  const seat = findSeat(fragment.get("seat"));
  return seat ? html`<${Table} key=${seat.memberId} seat=${seat} />` : html`<${Lobby} />`;
}

function show() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const place = fragment.get("seat") ?? "lobby";
  const page = html`<${Place} name=${place}>${pageAt(fragment)}<//><${Outbox} />`;
  render(page, document.getElementById("page"));
}

withdrawInterrupted(findSeat);
addEventListener("hashchange", show);
show();

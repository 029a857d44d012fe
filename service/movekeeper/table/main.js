// The address's fragment says what to show. Browsers never send it to a server.

import { render } from "preact";
import { Invitation, Lobby } from "./lobby.js";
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
  render(pageAt(new URLSearchParams(location.hash.slice(1))), document.getElementById("page"));
}

addEventListener("hashchange", show);
show();

// The address's fragment says what to show. Browsers never send it to a server.

import { render } from "preact";
import { useEffect } from "preact/hooks";
import { withdrawInterrupted } from "./api.js";
import { keepDraftsOnlyIn, Place } from "./drafts.js";
import { Invitation, Lobby, SeatLink, TokenLink } from "./lobby.js";
import { Outbox } from "./outbox.js";
import { findSeat, useSeats } from "./seats.js";
import { sendOnlyFor } from "./sending.js";
import { Table } from "./table.js";
import { html } from "./view.js";

const LOBBY = "lobby";

function pageAt(fragment) {
  const code = fragment.get("invite");
  if (code) return html`<${Invitation} key=${code} code=${code} />`;
  const [token, tokenId] = [fragment.get("token"), fragment.get("once")];
  if (token && tokenId) return html`<${SeatLink} key=${token} token=${token} tokenId=${tokenId} />`;
  if (token) return html`<${TokenLink} key=${token} token=${token} />`;
  const seat = findSeat(fragment.get("seat"));
  if (seat) return html`<${Table} key=${seat.token} seat=${seat} />`;
  return html`<${Lobby} wanted=${fragment.has("seat")} />`;
}

/** A seat that is forgotten, in any tab, takes its table, its drafts and its writes with it. */
function Page({ fragment }) {
  const seated = useSeats().map(({ memberId }) => memberId);
  useEffect(() => {
    keepDraftsOnlyIn([LOBBY, ...seated]);
    sendOnlyFor(seated);
  }, [seated.join()]);
  const place = seated.find((memberId) => memberId === fragment.get("seat")) ?? LOBBY;
  return html`
    <${Place} name=${place}>${pageAt(fragment)}<//>
    ${place === LOBBY && html`<${Outbox} />`}
  `;
}

function show() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  render(html`<${Page} fragment=${fragment} />`, document.getElementById("page"));
}

withdrawInterrupted(findSeat);
addEventListener("hashchange", show);
show();

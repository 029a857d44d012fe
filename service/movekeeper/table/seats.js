// The seats that this browser holds. The address names a seat by its member, never by its token.

import { watched } from "./view.js";

const PREFIX = "movekeeper.seat.";

const changes = watched();
// A tab that was frozen may have missed what another did to the storage.
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, changes.tell);

export const addressOf = (seat) => `#seat=${seat.memberId}`;

export const findSeat = (memberId) => JSON.parse(localStorage.getItem(PREFIX + memberId));

export const savedSeats = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .map((key) => findSeat(key.slice(PREFIX.length)));

/** The saved seats, kept current as any tab takes or forgets one. */
export const useSeats = () => JSON.parse(changes.use(() => JSON.stringify(savedSeats())));

export function saveSeat(seat) {
  localStorage.setItem(PREFIX + seat.memberId, JSON.stringify(seat));
  changes.tell();
}

/** Changes what is saved of a seat, but never brings back one that has been forgotten. */
export function reviseSeat(memberId, details) {
  const seat = findSeat(memberId);
  if (seat) saveSeat({ ...seat, ...details });
}

export function forgetSeat(seat) {
  localStorage.removeItem(PREFIX + seat.memberId);
  changes.tell();
}

/** Replacing the address takes an invite's code out of the tab's history. */
export function sitDown({ campaignId, member, token }) {
  const seat = { campaignId, memberId: member.id, memberName: member.label, token };
  saveSeat(seat);
  location.replace(addressOf(seat));
}

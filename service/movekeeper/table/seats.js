// The seats that this browser holds. The address names a seat by its member, never by its token.

const PREFIX = "movekeeper.seat.";

export const addressOf = (seat) => `#seat=${seat.memberId}`;

export const findSeat = (memberId) => JSON.parse(localStorage.getItem(PREFIX + memberId));

export const savedSeats = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => findSeat(key.slice(PREFIX.length)));

export const saveSeat = (seat) =>
  localStorage.setItem(PREFIX + seat.memberId, JSON.stringify(seat));

export const forgetSeat = (seat) => localStorage.removeItem(PREFIX + seat.memberId);

/** Replacing the address takes an invite's code out of the tab's history. */
export function sitDown({ campaignId, member, token }) {
  const seat = { campaignId, memberId: member.id, memberName: member.label, token };
  saveSeat(seat);
  location.replace(addressOf(seat));
}

// A moment, as briefly as will do: its time if it was today, and otherwise its day.

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function when(at) {
  const moment = new Date(at);
  return (moment.toDateString() === new Date().toDateString() ? TIME : DAY).format(moment);
}

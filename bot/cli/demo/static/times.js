// The simulated time, in the bar and in messages. simcord shows all times in UTC.

const CLOCK = new Intl.DateTimeFormat("en-US", {
  timeZone: "UTC",
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  second: "2-digit",
});
const RELATIVE = new Intl.RelativeTimeFormat("en-US");
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];
/** simcord does not mark which times are relative, but all the others have an hour or a year. */
const ABSOLUTE = /:|\d{4}/;

function relative(seconds) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return RELATIVE.format(Math.round(seconds / size), unit);
}

/** Discord keeps "in 5 minutes" up to date, and simcord leaves it as it was first drawn. */
export function showTime(now) {
  const clock = document.getElementById("demo-time");
  const moment = new Date(now * 1000);
  clock.dateTime = moment.toISOString();
  clock.textContent = CLOCK.format(moment);
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (ABSOLUTE.test(time.textContent)) continue;
    time.textContent = relative(Date.parse(time.dateTime) / 1000 - now);
  }
}

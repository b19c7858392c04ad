// The bar above simcord's page: places, people and the clock.

import { followTheFoot } from "./scrolling.js";
import { showTime } from "./times.js";

const POLL_MS = 500;
const NOTICE_MS = 5000;
const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?/;

const element = (name) => document.getElementById(`demo-${name}`);

/** What the bar shows: a `Bar` of visit.py. */
let shown = null;
let noticeTimer = null;
let lastFailure = null;

async function ask(path, body) {
  const answer = await fetch(`/api/demo/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "X-Simcord-Capability": location.hash.slice(1) },
    body: body && JSON.stringify(body),
  }).catch(() => null);
  if (!answer) throw new Error("The demo has ended.");
  if (answer.status === 401) throw new Error("Open the whole address that the demo printed.");
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

const isBusy = () => element("bar").getAttribute("aria-busy") === "true";
const setBusy = (busy) => element("bar").setAttribute("aria-busy", String(busy));

/** Every change opens a new page of simcord's. */
async function change(path, body) {
  if (isBusy()) return;
  setBusy(true);
  try {
    await ask(path, body);
    location.reload();
  } catch (error) {
    notify(error.message);
    setBusy(false);
  }
}

function goTo(place, message = null) {
  const isForum = shown.places.some((each) => each.id === place && each.kind === "forum");
  setListOpen(isForum);
  if (!isForum) change("go-to", { place, message });
}

function setListOpen(open) {
  element("place").setAttribute("aria-expanded", String(open));
}

function notify(text) {
  const notice = element("notice");
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

function span(className, ...children) {
  const made = document.createElement("span");
  made.className = className;
  made.append(...children);
  return made;
}

function title({ kind, name }) {
  if (kind === "forum") return `# ${name} (forum)`;
  return kind === "channel" ? `# ${name}` : name;
}

function placeButton(place, isCurrent) {
  const button = document.createElement("button");
  button.type = "button";
  button.disabled = place.kind === "forum";
  button.dataset.kind = place.kind;
  button.setAttribute("aria-current", String(isCurrent));
  button.append(span("demo-name", title(place)));
  if (place.unread) button.append(span("demo-unread", place.unread));
  if (place.tags.length) {
    button.append(span("demo-tags", ...place.tags.map((tag) => span("demo-tag", tag))));
  }
  button.addEventListener("click", () => goTo(place.id));
  return button;
}

function showPlaces({ places, place }) {
  element("places").replaceChildren(...places.map((each) => placeButton(each, each.id === place)));
  const here = places.find((each) => each.id === place);
  element("place-name").textContent = here ? title(here) : "A deleted channel";
  const unread = places.reduce((sum, each) => sum + each.unread, 0);
  element("unread").textContent = unread;
  element("unread").hidden = unread === 0;
}

function showFirst(bar) {
  const option = (name) => new Option(name, name, false, name === bar.viewer);
  element("viewer").replaceChildren(...bar.people.map(option));
  followTheFoot(bar.at_a_message);
  setBusy(false);
}

/** simcord tells of a lost click only in its own toolbar, which is hidden. */
function reportFailure() {
  const action = window.simcordPreview?.lastAction;
  // Other refusals are of simcord's own questions, about menus that have since been replaced.
  const wasLate = action?.diagnostics.some(({ code }) => code === "stale-revision");
  const hasFailed = wasLate || ["failed", "timeout"].includes(action?.settlement);
  if (hasFailed && action.requestId !== lastFailure) {
    lastFailure = action.requestId;
    notify("That did not go through. Try again, or reload the page.");
  }
}

function show(bar) {
  if (!shown) showFirst(bar);
  if (JSON.stringify(bar.places) !== JSON.stringify(shown?.places)) showPlaces(bar);
  showTime(bar.now);
  reportFailure();
  shown = bar;
}

async function poll() {
  try {
    const bar = await ask("bar");
    if (!shown || bar.page === shown.page) show(bar);
    else if (!isBusy()) return location.reload(); // Another tab has moved on.
  } catch (error) {
    notify(error.message);
  }
  setTimeout(poll, POLL_MS);
}

/** A link to Discord leads to that place in the demo, as does a channel's or thread's name. */
function followLink(event) {
  const link = DISCORD_LINK.exec(event.target.closest("a")?.href ?? "");
  const mention = event.target.closest(".mention")?.textContent;
  const summary = event.target.closest(".thread-summary")?.textContent;
  const named = shown?.places.find(
    ({ name }) => mention === `#${name}` || summary?.startsWith(`${name} · `),
  );
  if (link) {
    event.preventDefault();
    goTo(link[1], link[2]);
  } else if (named) {
    goTo(named.id);
  }
}

element("place").addEventListener("click", () => {
  setListOpen(element("place").getAttribute("aria-expanded") !== "true");
});
element("viewer").addEventListener("change", (event) => {
  change("view-as", { name: event.target.value });
});
for (const button of element("clock").querySelectorAll("button")) {
  button.addEventListener("click", () => change("skip", { hours: Number(button.dataset.hours) }));
}
const shell = document.getElementById("preview-shell");
shell.addEventListener("pointerdown", () => setListOpen(false));
shell.addEventListener("click", followLink);
poll();

// Staying at the newest message. simcord's own scrolling loses its place when one replaces another.

const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
/** Pictures arrive after their message, and simcord scrolls again when they do. */
const DELAYS_MS = [0, 150, 600];

const newest = () => messages.lastElementChild?.dataset.messageId;

/** Someone who is at an earlier message, by a link or a tap, stays there until a new one comes. */
export function followTheFoot(atAMessage) {
  let staying = atAMessage;
  let known = newest();

  function follow() {
    if (known && known !== newest()) staying = false;
    known = newest();
    if (!staying && document.getElementById("history-newer").hidden) {
      timeline.scrollTop = timeline.scrollHeight;
    }
  }

  messages.addEventListener("pointerdown", (event) => {
    staying = event.target.closest("article") !== messages.lastElementChild;
  });
  new ResizeObserver(() => DELAYS_MS.forEach((ms) => setTimeout(follow, ms))).observe(messages);
}

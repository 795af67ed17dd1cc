// Starts each player when it is first needed, so that 500 cases open as quickly as 5.
import { find } from "./dom.js";
import { Player } from "./player.js";

const COPIED_MS = 2000;

/** @type {Map<Element, Player>} */
const players = new Map();

/** @param {Element} section */
function start(section) {
  if (section instanceof HTMLElement && !players.has(section)) players.set(section, new Player(section));
}

const nearView = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => start(entry.target)),
  { rootMargin: "600px" },
);
const sections = document.querySelectorAll(".replay");
for (const section of sections) {
  nearView.observe(section);
  section.addEventListener("focusin", () => start(section));
}
if (sections.length > 0) start(sections[0]);

for (const button of document.querySelectorAll("button.copy")) {
  if (!(button instanceof HTMLElement) || !navigator.clipboard) continue;
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const input = find(button.closest(".evidence") ?? button, ".input", HTMLElement);
    try {
      await navigator.clipboard.writeText(input.textContent ?? "");
      button.textContent = button.dataset.done ?? "";
      setTimeout(() => (button.textContent = label), COPIED_MS);
    } catch {
      getSelection()?.selectAllChildren(input);
      button.textContent = document.body.dataset.notCopied ?? "";
    }
  });
}

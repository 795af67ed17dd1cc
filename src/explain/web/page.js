// Starts a page of replays, or a report.
import { find } from "./dom.js";
import { playerOf, startReplays } from "./player.js";

const COPIED_MS = 2000;

startReplays(document);
const first = document.querySelector(".replay");
if (first) playerOf(first);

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

// The problem, the moves to predict, and the lessons.
import { find, part } from "../src/explain/web/dom.js";
import { playerOf, startReplays } from "../src/explain/web/player.js";

/** @param {string} selector of something in a `details` */
export function reveal(selector) {
  const details = /** @type {HTMLDetailsElement} */ (find(document, selector, HTMLElement).closest("details"));
  details.open = true;
  find(details, "summary", HTMLElement).focus({ preventScroll: true });
  details.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form */
function answer(form) {
  const ways = [...form.querySelectorAll("select")];
  for (const way of ways) way.ariaInvalid = String(way.value !== way.dataset.right);
  const output = find(form, "output", HTMLElement);
  output.textContent = output.dataset[ways.some((way) => way.ariaInvalid === "true") ? "wrong" : "right"] ?? "";
  playerOf(find(form, ".replay", HTMLElement)).show(1);
}

/** @param {Record<string, string>} texts HTML, which the build has made from the docs */
export function wireLearning(texts) {
  for (const [name, html] of Object.entries(texts)) part(`${name}-text`).innerHTML = html;
  part("example-place").replaceWith(...part("example").children);
  startReplays(part("learn"));
  for (const link of part("learn").querySelectorAll("a")) {
    link.addEventListener("click", (event) => (event.preventDefault(), reveal(link.hash)));
  }
  for (const form of document.forms) form.addEventListener("submit", (event) => (event.preventDefault(), answer(form)));
}

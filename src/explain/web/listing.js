// The learner's source beside the gears, with the lines of the present move marked.
import { find } from "./dom.js";

/** On a long train, one line may turn a thousand gears. */
const MOST_TAGS = 6;

/**
 * @param {HTMLElement} source
 * @param {import("./timeline.js").YourScene} scene
 * @param {(gear: number) => boolean} isWrong
 */
export function markLines(source, { turns, blamed }, isWrong) {
  const listing = find(source, ".listing", HTMLElement);
  for (const tag of listing.querySelectorAll(".tag")) tag.remove();
  for (const line of listing.querySelectorAll("[class]")) line.removeAttribute("class");
  /** @param {number} number */
  const lineAt = (number) => /** @type {HTMLElement | undefined} */ (listing.children[number - 1]);

  const wrongTurns = turns.filter(({ gear }) => isWrong(gear));
  for (const turn of turns) {
    for (const number of new Set(turn.lines)) {
      const line = lineAt(number);
      line?.classList.add(number === turn.lines[0] ? "turns" : "calls");
      if (!line || line.childElementCount >= MOST_TAGS * (isWrong(turn.gear) ? 2 : 1)) continue;
      const tag = line.appendChild(document.createElement("b"));
      tag.className = isWrong(turn.gear) ? "tag wrong" : "tag";
      tag.textContent = `${turn.gear + 1}${turn.way > 0 ? "↻" : "↺"}`;
    }
  }
  for (const number of blamed) lineAt(number)?.classList.add("blamed");

  // Only the listing scrolls, so that the gears stay in view.
  // It shows the most telling line, and as many of the other marked ones as fit beside it.
  let [top, bottom] = [Infinity, 0];
  for (const number of [...blamed.slice(0, 1), ...[...wrongTurns, ...turns].flatMap(({ lines }) => lines), ...blamed]) {
    const line = lineAt(number);
    if (!line) continue;
    const [from, to] = [Math.min(top, line.offsetTop), Math.max(bottom, line.offsetTop + line.offsetHeight)];
    if (bottom === 0 || to - from <= listing.clientHeight) [top, bottom] = [from, to];
  }
  if (bottom > 0) listing.scrollTop = (top + bottom - listing.clientHeight) / 2;
}

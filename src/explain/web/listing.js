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
  const chief = lineAt(blamed[0] ?? (wrongTurns[0] ?? turns[0])?.lines[0]);
  if (chief) listing.scrollTop = chief.offsetTop - (listing.clientHeight - chief.offsetHeight) / 2;
}

// What the learner has entered, kept across reloads.

/**
 * @typedef {{ text: string, problem: string, language: string, isLanguageChosen: boolean, input: string,
 *   setAside: string[] }} Draft The last holds the programs that gave way to a starter.
 */

const KEY = "cogwheel-draft";
/** Raise it when a field changes its meaning, and read the older drafts here. */
const FORMAT = 1;

/** @returns {Draft} */
export function loadDraft() {
  const empty = { text: "", problem: "boj-14891", language: "py", isLanguageChosen: false, input: "", setAside: [] };
  try {
    const saved = { setAside: [], ...JSON.parse(localStorage.getItem(KEY) ?? "") };
    const isSound = Object.entries(empty).every(([name, value]) => typeof saved[name] === typeof value);
    // Of any other format, the program is still worth having.
    return saved.format === FORMAT && isSound ? saved : { ...empty, text: String(saved.text ?? "") };
  } catch {
    return empty;
  }
}

/** @param {Draft} draft */
export function saveDraft(draft) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...draft, format: FORMAT }));
  } catch {
    // Storage is full or turned off, and checking works without it.
  }
}

// The choices and buttons round the editor.
import { find, part } from "../src/explain/web/dom.js";
import { loadDraft, saveDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { guessLanguage } from "./guess.js";
import { reveal } from "./learn.js";
import { Result } from "./result.js";

/** More than the checker takes, so that it is the checker that refuses a file. */
const MOST_FILE_BYTES = 8 << 20;

/** @param {File} file */
async function textOf(file) {
  const bytes = await file.slice(0, MOST_FILE_BYTES).arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Visual Studio saves Korean so.
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** @param {import("./checker.js").Checker} checker */
export function wireControls(checker) {
  const [problem, language] = ["#problem", "#language"].map((id) => find(document, id, HTMLSelectElement));
  const [input, file] = [find(document, "#input", HTMLTextAreaElement), find(document, "#file", HTMLInputElement)];
  const draft = loadDraft();
  let { isLanguageChosen, setAside } = draft;
  const starters = [...part("starters").querySelectorAll("button")];
  [problem.value, language.value, input.value] = [draft.problem, draft.language, draft.input];

  const editor = new Editor(part("editor"), draft.text, (isPasted) => {
    const guess = guessLanguage(editor.text);
    // A choice stands until another program is pasted, and C is not told from C++ surely enough to undo one.
    if (isPasted && guess?.[0] !== language.value[0]) isLanguageChosen = false;
    if (guess && !isLanguageChosen) language.value = guess;
    // The editor cannot be changed while it tells of a change.
    queueMicrotask(settle);
    queueMicrotask(() => result.noteEdit());
  });
  const result = new Result(checker, editor, (judgedAs) => {
    problem.value = judgedAs;
    settle();
  });

  let coloured = "";
  function settle() {
    for (const choice of [problem, language]) choice.selectedIndex = Math.max(choice.selectedIndex, 0);
    if (coloured !== language.value) editor.colourAs((coloured = language.value));
    part("set-aside").hidden = setAside.length === 0;
    // It would take the place of the learner's own program.
    part("sample").hidden = editor.text.trim() !== "";
    input.placeholder = problem.selectedOptions[0].dataset.example ?? "";
    saveDraft({ text: editor.text, problem: problem.value, language: language.value, isLanguageChosen, input: input.value, setAside });
  }

  /** @param {string} text It takes the editor, and what the learner had there is kept. */
  function swapIn(text) {
    const needless = [text, ...starters.flatMap(({ dataset }) => Object.values(dataset))];
    setAside = [...setAside, editor.text].filter((own) => own.trim() && !needless.includes(own));
    editor.text = text;
  }

  /** @param {string} [own] */
  const check = (own) =>
    result.show({ kind: "check", name: `mine.${language.value}`, text: editor.text, problem: problem.value, input: own });
  const ownInput = () => (input.value ||= input.placeholder);
  const clicks = {
    check: () => check(),
    run: () => check(ownInput()),
    explain: () => result.show({ kind: "explain", input: ownInput() }),
    open: () => file.click(),
    "bring-back": () => swapIn(setAside[0]),
    sample() {
      editor.text = part("sample").dataset.text?.replace(/^(#.*\n)+/, "") ?? "";
      [problem.value, language.value] = ["boj-14891", "py"];
      part("check").focus();
      check();
    },
  };
  for (const [id, action] of Object.entries(clicks)) part(id).addEventListener("click", action);
  for (const button of starters) {
    button.addEventListener("click", () => {
      swapIn(button.getAttribute(`data-${problem.value}`) ?? "");
      reveal(document.querySelector("output:not(:empty)") ? "#first-lesson-text" : "#predict");
    });
  }
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) clicks[target === input ? "run" : "check"]();
  });
  language.addEventListener("input", () => (isLanguageChosen = true));
  for (const field of [problem, language, input]) field.addEventListener("input", settle);
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    checker.stop();
    const opened = await checker.ask({ kind: "open", name: chosen.name, text: await textOf(chosen) });
    file.value = "";
    if (!opened.extension) return result.draw(opened);
    editor.text = opened.text;
    [language.value, isLanguageChosen] = [opened.extension, true];
  });
  settle();
}

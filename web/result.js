// The verdict and its help. The checker has worded and escaped all of it.
import { find, part } from "../src/explain/web/dom.js";
import { startReplays } from "../src/explain/web/player.js";

/**
 * @typedef {{ code: string, title: string, html: string, problem: string | null, lines: number[],
 *   awaits_repair: boolean, repaired: string | null }} Shown
 */

export class Result {
  /** @type {Shown | undefined} */
  shown;
  /** @type {string | undefined} The program that it is about. */
  text;
  /** An answer to any but the latest request is dropped. */
  latest = {};

  /**
   * @param {import("./checker.js").Checker} checker
   * @param {import("./editor.js").Editor} editor
   * @param {(problem: string) => void} onJudged
   */
  constructor(checker, editor, onJudged) {
    this.checker = checker;
    this.editor = editor;
    this.onJudged = onJudged;
    checker.onProgress = (text) => this.tell(text);
    checker.onLoading = (share) => this.tell(part("busy").dataset.loading, share);
    part("stop").addEventListener("click", () => checker.stop());
    part("help").addEventListener("toggle", () => this.noteEdit(), true);
    part("help").addEventListener("click", ({ target }) => this.act(/** @type {HTMLElement} */ (target).dataset.action));
  }

  /** @param {import("./checker.js").Request} request */
  async show(request) {
    this.checker.stop();
    this.latest = request;
    const blank = { code: "", title: "", html: "", problem: null, lines: [], awaits_repair: false, repaired: null };
    this.draw(blank);
    this.tell(part("busy").dataset.working);
    part("busy").hidden = false;
    part("result").scrollIntoView({ block: "nearest" });
    try {
      const shown = await this.checker.ask(request);
      if (this.latest !== request) return;
      this.draw(shown, "text" in request ? request.text : undefined);
      if (shown.problem) this.onJudged(shown.problem);
      part("result").scrollIntoView({ block: "nearest" });
      if (shown.awaits_repair) {
        this.tell(part("busy").dataset.searching);
        const repaired = await this.checker.ask({ kind: "repair" });
        if (this.latest === request) this.addRepair(repaired);
      }
    } catch (error) {
      console.error(error);
      this.draw({ ...blank, title: part("result").dataset.failed ?? "" });
    }
    if (this.latest === request) part("busy").hidden = true;
  }

  /**
   * @param {string} [text]
   * @param {number} [share] of a download
   */
  tell(text = "", share = 1) {
    part("doing").textContent = text;
    const bar = find(document, "progress", HTMLProgressElement);
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  }

  /**
   * @param {Shown} shown
   * @param {string} [text]
   */
  draw(shown, text) {
    [this.shown, this.text] = [shown, text];
    const letters = Object.assign(document.createElement("b"), { className: `verdict ${shown.code}`, textContent: shown.code });
    find(document, "[role=status]", HTMLElement).replaceChildren(...(shown.code ? [letters, " "] : []), shown.title);
    part("help").innerHTML = shown.html;
    startReplays(part("help"));
    this.noteEdit();
  }

  /**
   * Only the last steps change, so a replay that is playing plays on.
   * @param {Shown} shown
   */
  addRepair(shown) {
    const fresh = Object.assign(document.createElement("template"), { innerHTML: shown.html }).content;
    if (!shown.problem) return this.draw(shown);
    for (const body of ["#step-line > div", "#step-change > div"]) {
      document.querySelector(body)?.replaceChildren(...(fresh.querySelector(body)?.childNodes ?? []));
    }
    this.shown = shown;
    this.noteEdit();
  }

  /** The marks and the change are of the text that was checked, and hold for no other. */
  noteEdit() {
    const isCurrent = this.editor.text === this.text;
    this.editor.mark(isCurrent && document.querySelector("#step-line[open]") ? (this.shown?.lines ?? []) : []);
    part("stale").hidden = isCurrent || this.text === undefined;
    const isApplied = this.editor.text === this.shown?.repaired;
    for (const [action, isOn] of Object.entries({ apply: isCurrent, again: isApplied, undo: isApplied })) {
      document.querySelector(`[data-action=${action}]`)?.toggleAttribute("hidden", !isOn);
    }
  }

  /** @param {string | undefined} action */
  act(action) {
    if (action === "borrow") {
      find(document, "#own", HTMLDetailsElement).open = true;
      const input = find(document, "#input", HTMLTextAreaElement);
      input.value = find(part("help"), ".input", HTMLElement).textContent;
      input.focus();
    } else if (action === "again") {
      part("check").focus();
      part("check").click();
    } else if (action === "apply" || action === "undo") {
      this.editor.text = (action === "apply" ? this.shown?.repaired : this.text) ?? "";
      this.noteEdit();
      find(document, "#step-change button:not([hidden])", HTMLElement).focus();
    }
  }
}

// The editor, with marks on the lines that the help points to.
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

const MARK = Decoration.line({ class: "suspect" });

export class Editor {
  #grammar = new Compartment();
  #marks = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {(isPasted: boolean) => void} onChange
   */
  constructor(parent, text, onChange) {
    const extensions = [
      // Ctrl-Enter is the page's, and must add no line.
      keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab]),
      minimalSetup,
      lineNumbers(),
      EditorView.lineWrapping,
      this.#grammar.of([]),
      this.#marks.of([]),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      placeholder(parent.dataset.placeholder ?? ""),
      EditorView.contentAttributes.of({ "aria-label": parent.dataset.label ?? "", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        let added = 0;
        changes.iterChangedRanges((_from, _to, start, end) => (added += end - start));
        if (docChanged) onChange(2 * added > state.doc.length);
      }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** One step of undo takes it back. */
  set text(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** @param {string} extension */
  colourAs(extension) {
    const grammar = { py: python, js: javascript }[extension] ?? cpp;
    this.view.dispatch({ effects: this.#grammar.reconfigure(grammar()) });
  }

  /** @param {number[]} numbers */
  mark(numbers) {
    const { doc } = this.view.state;
    const starts = numbers.filter((number) => number <= doc.lines).map((number) => doc.line(number).from);
    const marks = Decoration.set(starts.map((start) => MARK.range(start)), true);
    this.view.dispatch({ effects: this.#marks.reconfigure(EditorView.decorations.of(marks)) });
    // Only the editor scrolls, so that the help stays in view.
    const { scrollDOM } = this.view;
    if (starts.length > 0) scrollDOM.scrollTop = this.view.lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }
}

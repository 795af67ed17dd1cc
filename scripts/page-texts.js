// Prints the problem, the lessons and the mistakes of docs/ as HTML, in JSON by language and name. `scripts/page` runs this.
import { readFileSync } from "node:fs";
import { Marked } from "marked";

const NAMES = ["problem", "first-lesson", "lesson", "mistakes"];
const read = (name) => readFileSync(`docs/${name}`, "utf8");

const marked = new Marked({
  walkTokens(token) {
    if (token.type === "image") token.href = `data:image/svg+xml;base64,${Buffer.from(read(token.href)).toString("base64")}`;
    // The page has its own first two levels.
    if (token.type === "heading") token.depth += 1;
  },
  renderer: {
    // The site has no other page of the docs to link to.
    link({ href, tokens }) {
      const [name, words] = [href.split(".")[0], this.parser.parseInline(tokens)];
      return NAMES.includes(name) ? `<a href="#${name}-text">${words}</a>` : words;
    },
  },
});

function render(name, suffix) {
  // It starts with a title, and a link to the other language.
  let text = read(`${name}${suffix}.md`).split("\n\n").slice(2).join("\n\n");
  // Here the example can be played.
  if (name === "problem") text = text.replace(/^!\[.*\]\(example\..*\)$/m, '<div id="example-place"></div>');
  // What scrolls must be within the keyboard's reach.
  return marked.parse(text).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

const inLanguage = (suffix) => Object.fromEntries(NAMES.map((name) => [name, render(name, suffix)]));
console.log(JSON.stringify({ en: inLanguage(""), ko: inLanguage(".ko") }));

/** @type {[string, RegExp][]} The first sign that is found decides. */
const SIGNS = [
  ["java", /^\s*import java\.|void\s+main\s*\(\s*(final )?String/m],
  ["rs", /^\s*fn main\(\)/m],
  ["cpp", /^\s*(#\s*include\s*<(\w+>|bits\/)|using namespace )|\bstd::|\b(int|char)\s*&/m],
  ["c", /^\s*(#\s*include\s*[<"]|int main\s*\()/m],
  ["js", /\brequire\(|\bconsole\.log\(|^\s*(const|let) \w+ =/m],
  ["py", /^\s*(def |from \w+ import |import \w+$|for .+ in .+:)|\b(input|print)\(/m],
];

/**
 * @param {string} text
 * @returns {string | undefined} the extension of its language
 */
export function guessLanguage(text) {
  const guess = SIGNS.find(([, sign]) => sign.test(text))?.[0];
  // C has no `bool` without its header, so such a program is C++ in the style of C.
  return guess === "c" && /\bbool\b/.test(text) && !text.includes("stdbool") ? "cpp" : guess;
}

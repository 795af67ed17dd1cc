
## The rule or the trap behind a kind of edit. Each must be true of every edit of its kind.

why-assign-or-compare = `=` stores a value, and `==` compares two.
why-equals = `==` asks whether two objects are the same one; `equals` compares values.
why-room = The array was too small for the largest input.
why-gear-count = The input says how many gears there are: it is not always four.
why-counted-from-one = The input counts gears from 1, and the list from 0.
why-alternate = Each gear turns against its neighbour, so the direction flips every step.
why-character = The character '1' and the number 1 are different values.
why-power = From the left, the gears are worth 1, 2, 4 and 8: the powers of two.
why-spelling = Nothing has this name here: it was misspelt.
why-import = A name from the library must be brought in before it is used.
why-punctuation = A closing bracket, a colon or a semicolon was missing.
why-contact = Tooth 2 of the left gear touches tooth 6 of the right one.
why-input = The judge sends its own input, so the program must read it.
why-result-dropped = The call returns a new value, which was thrown away.
why-shared-list = Without a real copy, two names share one list, and both change.
why-working-copy = The second table must start as a copy, or gears that stay lose their teeth.
why-mask = Only the wanted bits may count, so the rest must be masked off.
why-come-round = An index that goes past either end must come round to the other.
why-stray-semicolon = A stray `;` is a statement of its own, and ends the `if` or the loop.
why-stop = The loop must stop here, as a turn does at the first like poles.
why-falls-through = Without `break`, a case runs on into the next one.
why-reset = The variable still held its value from the last time round.
why-step = The loop tests this variable, so it must move it on.
why-loop-direction = The loop must run the other way; a shift must move a tooth before covering it.
why-saved-tooth = The shift covers the tooth that comes round, so it must be saved first.
why-bytes = The size is in bytes, and it must be that of the whole array.
why-line-break = Each case's answer must end its line.
why-remainder = The remainder of a negative odd number is -1, and not 1.
why-by-reference = Without `&`, this is a copy, and changing it does not change the original.
why-no-way-back = A gear must not pass the turn back to the gear that it came from.
why-mark = A gear must be marked as seen, or the turn comes back to it.
why-line-ends = The judge's lines end in `\n` alone, so `\r\n` does not split them.

## What the runs show of one edit

reason-effect = Line { $line } makes `{ $name } = { $own }` where, once changed, it makes `{ $right }`.
reason-values = The change to line { $line } first matters when `{ $values }`.


## Why an edit of a repair is made. Each must be true of every edit of its kind.

why-bound = The comparison let in the wrong values at its edge.
why-opposite-test = The condition said the opposite of what is meant.
why-and-or = "And" needs both tests to hold, and "or" needs only one.
why-operator = This operator worked out something other than what is needed here.
why-assign-or-compare = `=` stores a value, and `==` compares two.
why-equals = `==` asks whether two objects are the same one; `equals` compares values.
why-wrong-end = The call took, added or only looked at an item in the wrong place.
why-one-off = The number was off by one.
why-number = This was the wrong number for this place.
why-room = The array was too small for the largest input.
why-gear-count = The input says how many gears there are: it is not always four.
why-counted-from-one = The input counts gears from 1, and the list from 0.
why-sign = The sign was the wrong way round.
why-alternate = Each gear turns against its neighbour, so the direction flips every step.
why-character = The character '1' and the number 1 are different values.
why-pole = The poles were mixed up: 0 is north, and 1 is south.
why-power = From the left, the gears are worth 1, 2, 4 and 8: the powers of two.
why-variable = This used another variable or index than the one that is meant.
why-spelling = Nothing has this name here: it was misspelt.
why-import = A name from the library must be brought in before it is used.
why-punctuation = A closing bracket, a colon or a semicolon was missing.
why-swapped = These two stood in each other's places.
why-contact = Tooth 2 of the left gear touches tooth 6 of the right one.
why-reading = The input was split, trimmed or converted in a way that does not fit it.
why-input = The judge sends its own input, so the program must read it.
why-result-dropped = The call returns a new value, which was thrown away.
why-shared-list = Without a real copy, two names share one list, and both change.
why-working-copy = The second table must start as a copy, or gears that stay lose their teeth.
why-mask = Only the wanted bits may count, so the rest must be masked off.
why-come-round = An index that goes past either end must come round to the other.
why-stray-semicolon = A stray `;` is a statement of its own, and ends the `if` or the loop.
why-harmful-line = This statement spoils the result, and nothing needs it.
why-needless-test = This part of the test kept out cases that must get through.
why-wrong-block = This was in the wrong block, so it ran too often or too seldom.
why-order = This ran at the wrong moment: order matters once values change.
why-stop = The loop must stop here, as a turn does at the first like poles.
why-go-on = This stopped too soon, while there was more to do.
why-falls-through = Without `break`, a case runs on into the next one.
why-both-branches = Both tests can hold at once, but `else` let only the first one run.
why-falls-into-else = This branch also ran in cases that it is not meant for.
why-end-of-row = The index must be tested first, or it goes past the end of the row.
why-reset = The variable still held its value from the last time round.
why-step = The loop tests this variable, so it must move it on.
why-loop-direction = The loop must run the other way; a shift must move a tooth before covering it.
why-saved-tooth = The shift covers the tooth that comes round, so it must be saved first.
why-bytes = The size is in bytes, and it must be that of the whole array.
why-line-break = Each case's answer must end its line.
why-remainder = The remainder of a negative odd number is -1, and not 1.

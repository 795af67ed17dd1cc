
## The rule of the puzzle, or the trap of the language, behind a kind of edit. Each is true of any program.

why-assign-or-compare = `=` stores a value, and `==` compares two.
why-equals = `==` asks whether two objects are the same one; `equals` compares values.
why-gear-count = The input says how many gears there are: it is not always four.
why-counted-from-one = The input counts gears from 1, and the list from 0.
why-alternate = Each gear turns against its neighbour, so the direction flips every step.
why-character = The character '1' and the number 1 are different values.
why-power = From the left, the gears are worth 1, 2, 4 and 8: the powers of two.
why-xor = `^` is exclusive or, and not a power.
why-precedence = Without brackets, `+` is worked out before `<<`, and `<<` before `&`.
why-braces = Without braces, an `if` or a loop governs one statement, however the rest are indented.
why-both-branches = An `else if`, or an `elif`, is not tested once a test before it has held.
why-unset = A variable that a function declares does not start at 0 by itself.
why-spelling = A name must be spelt just as it was defined.
why-import = A name from the library must be brought in before it is used.
why-contact = Tooth 2 of the left gear touches tooth 6 of the right one.
why-shared-list = Without a real copy, two names share one list, and both change.
why-static = A `static` field is one variable, which all the objects of its class share.
why-static-local = A `static` variable in a function keeps its value from one call to the next.
why-by-place = Many teeth have the same value, so the one to take out must be named by its place.
why-flag = As a `bool`, every number but 0 is `true`, so both 1 and -1 are.
why-default-value = A parameter's default value is made once, and every call that uses it shares it.
why-global = Without `global`, a name that a function assigns to is a new variable of its own.
why-come-round = An index that goes past either end must come round to the other.
why-tests-swapped = Tests are made from left to right, and stop at the first that is false.
why-stray-semicolon = A stray `;` is a statement of its own, and ends the `if` or the loop.
why-falls-through = Without `break`, a case runs on into the next one.
why-saved-tooth = A shift covers the tooth that comes round, unless it is saved first.
why-bytes = The size is in bytes, and it must be that of the whole array.
why-remainder = The remainder of a negative odd number is -1, and not 1.
why-by-reference = Without `&`, this is a copy, and changing it does not change the original.
why-no-way-back = A gear must not pass the turn back to the gear that it came from.
why-line-ends = The judge's lines end in `\n` alone, so `\r\n` does not split them.

## What the runs show of one edit

reason-effect = { $passed ->
        [true] Line { $line } passes `{ $own }` as `{ $name }`; with the change it passes
       *[false] After line { $line }, `{ $name }` is `{ $own }`; with the change it is
    } `{ $right }`.
reason-values = The change to line { $line } makes a difference when `{ $values }`.
reason-setting = { $elsewhere ->
        [true] { $alone ->
            [true] (Another input){" "}
           *[false] (Another input, with the other changes made){" "}
        }
       *[false] { $alone ->
            [true] {""}
           *[false] (With the other changes made){" "}
        }
    }{ $seen }

## Causes: what was seen, and then the step to take

on-another-input = (Another input)
on-another-move = (Another input, driving gear { $gear })
in-move = (Move { $number })
values = { $stay ->
        [true] This never changes:
       *[false] There:
    } { $values }.
suspects = { $count ->
        [1] The fault may be on this line:
       *[other] The fault may be on one of these lines:
    }
write-step = { $step ->
        [reading] Read the gears and the moves from the input, and store them.
        [turning] In each move, turn the driven gear, and keep the result.
        [spreading] Compare the teeth that touch, and work out which neighbours turn, and which way.
       *[scoring] After the last move, work out the score from the top teeth, and print it.
    }
hint-shadowed = What is called here is a variable, and no function. If it has a function's name, give it another.
hint-undefined = Check how this name is spelt, and define it above this line, where this line can see it.
cause-compile-error =
    It does not compile{ $error ->
        [none] .
       *[other] : { $error }
    }
    { $hint ->
        [taken] This name is already in use, here or in the standard library. Give yours another.
        [throws] Add `throws Exception` after the `(…)` of this method, and of each one that calls it.
        [void] This call returns nothing. Call it by itself, and get the value in another way.
        [length] An array has `length`, a string has `length()`, and a list has `size()`.
        [unindexed] A `list`, `queue` or `stack` has no `[]`. Use a `deque`, which does.
        [get] Only a `List` has `get(i)`. Declare a deque or a queue as a `LinkedList`, and read an array with `[i]`.
        [return] The method that ends here can end without a result. Give it a `return` on every path.
        [static] Put `static` before the method, field or inner class that this line uses.
        [foreign] Python writes `elif`, `and`, `or` and `+= 1`, and not `else if`, `&&`, `||` or `++`.
        [empty] Indent what belongs in this block. If it is not written yet, put `pass` there.
        [shadowed] { hint-shadowed }
        [undefined] { hint-undefined }
       *[none] Mend this error first.
    }
cause-missing-header =
    It does not compile, and uses a name from `{ $name }`, which is not included.
    Add `#include { $name }` at the top.
cause-unused-import =
    `{ $name }` is not found, and nothing that this line imports is used.
    Delete this import.
cause-stores-nothing =
    This line stores `None` in `{ $name }`, and line { $line } then crashes on it.
    What is called here returns nothing. Give your function a `return`, or do not store the result of a method such as `append`.
cause-reads-empty-rest =
    After `nextInt()`, this `nextLine()` gives only the empty rest of that line, and line { $line } crashes on it.
    Read with `nextInt()` and `next()` throughout.
cause-unfinished =
    { $step ->
        [turning] No gear turns: `{ $gears }` is the same after a move as before it.
        [spreading] The driven gear turns, but no neighbour ever does.
       *[scoring] { $wrapped ->
            [true] Nothing that it prints is a score.
           *[false] Nothing prints the score yet.
        }
    }
    { write-step }
cause-stub =
    The program gets here, but this part is not written yet.
    { write-step }
cause-blanks =
    The blanks on { $count ->
        [1] line
       *[other] lines
    } { $lines } are not filled in yet.
    Replace `___` with your own code.
cause-teeth-as-number =
    This line takes all eight digits of a gear as one number. Just after that, `{ $value }`.
    Read the gear as a string, and take its characters one at a time.
cause-loses-zeros =
    This line stores a gear that starts with 1, but one that starts with 0 is not kept whole.
    Read each gear as a string: a number loses its leading zeros.
cause-shared-teeth =
    The gears in `{ $gears }` share their teeth: what line { $line } stores for one gear, it stores for them all.
    { $hint ->
        [static] Remove `static` from this field, so that each gear has its own.
       *[none] Make a new list for each gear, in a loop or in its constructor.
    }
cause-turns-a-copy =
    This line leaves the turned teeth in `{ $name }`, but they do not reach `{ $gears }`.
    { $line ->
        [0] Store the turned teeth back in `{ $gears }`.
       *[other] The parameter `{ $name }` on line { $line } is a copy. Pass the gear by reference, or return it and store it.
    }
cause-drops-result =
    No gear turns, and this line throws away what `{ $name }` returns.
    Store the result back in the gear.
cause-score-of-characters =
    Its own gears end up worth { $own }, but it prints { $printed }. Line { $line } stores the teeth as characters: `{ $value }`.
    The character '1', whose code is 49, is not the number 1: check how the teeth are tested.
cause-source-encoding =
    The file is not UTF-8 (it may be CP949), so the Korean letters in its code cannot be read.
    Save the file as UTF-8.
cause-invisible-character =
    This line holds a character that cannot be seen ({ $code }), as code copied from a blog often does.
    Type the spaces of this line again.
cause-no-main =
    Nothing starts the program: { $language ->
        [Java] the judge needs `public static void main(String[] args)`.
       *[other] it has no `main`, or never calls its function.
    }
    Give the program a place to start.
cause-newer-java =
    It compiles with your Java, but not as Baekjoon's Java 11{ $error ->
        [none] .
       *[other] : { $error }
    }
    Write this with what Java 11 has.
cause-clang-refuses =
    Your compiler, Clang, refuses to initialise an array whose size is a variable. The judge's g++ allows it.
    To check it here, give the array a constant size.
cause-missing-module =
    `{ $name }` is not found. Only this one file is judged, with the standard library.
    Put all of your code in this file.
cause-other-problem =
    It answers the inputs of { $problem }, and not those of this problem.
    Check it with --problem { $problem }, and submit it there.
cause-blocked =
    It tries something that is blocked here: another file, the network or another process.
    Use only standard input and standard output.
cause-reads-file =
    This opens a file, but the judge gives the input on standard input{ $error ->
        [none] .
       *[other] . It crashes: { $error }
    }
    Read standard input instead of the file.
cause-input-ignored =
    It never reads its input: it prints the same for other gears.
    Read the gears and moves from standard input.
cause-crash =
    { $error ->
        [none] { $ending }
       *[other] It crashes: { $error }
    }
    { $hint ->
        [remainder] The remainder of a negative number is negative: add 8 before taking it.
        [index] Find the index that is outside its list, and check { $line ->
            [0] where it gets that value
           *[other] line { $line }, which lets it through
        }.
        [reading] Compare what this line expects with the line of the input that it gets.
        [blank] A line end or a space is no number. Remove it first, with `.strip()` or `.split()`.
        [null] Create the object with `new` before this line uses it.
        [shadowed] { hint-shadowed }
        [undefined] { hint-undefined }
        [global] A name that a function assigns to is its own. Declare it `global` there, if you mean the one outside.
        [fixed-string] This is a string, which cannot be changed in place. Make it a list or a deque, or build a new string.
        [text] A value here is text, where a number is needed. Convert it with `int(…)`.
        [nothing] A value here is `None`. Test for that before you use it, or find where it should have been set.
        [uncalled] A function is used here without being called. Put `(…)` after its name.
       *[none] Find where the values on this line come from, and why they do not fit.
    }
cause-recursion-depth =
    The recursion goes too deep, and the stack overflows.
    Find why these calls do not stop.
cause-recursion-limit =
    The recursion goes deeper than is allowed: a turn can run through 1,000 gears.
    Call `{ $call }` at the top.
cause-endless-loop =
    It never leaves this loop.
    Find why its test stays true: it may lack a step, a `break`, or a mark on each gear that it reaches.
cause-over-limit =
    { $ending }
    { $limit ->
        [waiting] Remove the sleep or the pause.
        [memory] Find what keeps growing.
        [output] Find the print that never stops.
       *[time] Find the loop that does not end.
    }
cause-too-slow =
    { $ending } This input is large.
    Find work that a move need not do, such as copying every gear.
cause-writes-file =
    This sends the answer to a file, but the judge reads standard output.
    Print to standard output instead.
cause-no-score =
    It prints no score.
    Print the score at the end.
cause-debug-output =
    { $count ->
        [0] It prints more than the answer.
        [1] This line prints something that is not the answer.
       *[other] Lines { $lines } print something that is not the answer.
    }
    { $count ->
        [0] Print the answer and nothing else.
        [1] Remove this print.
       *[other] Remove these prints.
    }
cause-words-with-answer =
    This line prints more than the number.
    Print the answer and nothing else.
cause-misspelt =
    It writes the number { $answer } as `{ $printed }`, which the judge does not take.
    { $hint ->
        [joined] `+` joins text, and adds only numbers. Make every term of the score a number.
       *[none] Print the answer as a plain integer.
    }
cause-as-character =
    It prints the character whose code is the answer, and not the answer's digits.
    Turn the number into text before you write it.
cause-case-prefix =
    SWEA wants each answer as `#case score`, such as `#1 10`, with cases counted from 1.
    Print `#` and the case's number counted from 1, then a space and the score.
cause-missing-newline =
    The cases' answers run together.
    End each case's answer with a newline.
cause-after-answer =
    It prints the answer, and then does not end normally{ $error ->
        [none] .
       *[other] : { $error }
    }
    Let the program end after the last answer.
cause-answer-in-loop =
    The score is printed more than once, since this line runs in a loop.
    Move this print out, to after the loop.
cause-answer-skipped =
    This line prints the score, but some inputs never reach it.
    Move this print to where it always runs.
cause-repair =
    With { $count ->
        [1] this change
       *[other] these changes
    }{ $wrapped ->
        [true] , once the faults of input and output above are mended too
       *[false] {""}
    }, all { $tests } tests pass.
    { $count ->
        [1] Make the change shown.
       *[other] Make all the changes shown.
    }
cause-teeth-misread =
    After this line, `{ $value }`, but gear { $gear } is the eight teeth { $given }.
    { $hint ->
        [zeros] Read each gear as a string: a number loses its leading zeros.
       *[none] Read each gear as exactly eight separate teeth, with no space or line end among them.
    }
cause-teeth-out-of-step =
    After this line, `{ $value }`, but gear { $gear } is { $given }.
    { $hint ->
        [backwards] The top tooth is at index 7 here. Store the teeth from first to last, or count every index from that end.
       *[none] Compare what is read here, and before it, with the order of the input and its spaces and line ends.
    }
cause-left-from-last-case =
    In a later case, its gear { $gear } starts as { $own }, where the input gives { $given }.
    At the start of each case, clear what the last one left in `{ $gears }`.
cause-direction-as-text =
    This line leaves the direction as text, such as `{ $value }`, and line { $line } compares it with a number.
    Convert the direction to a number as you read it.
cause-direction-unread =
    On inputs of one move, no variable was seen to hold its direction, and the gears do not follow it.
    Check which line of the input each move is read from, and that 1 and -1 are both read whole.
cause-ninth-bit =
    A gear has eight teeth, but a turn leaves it with more bits than that: `{ $value }`.
    Keep only eight bits of a shift, with `& 0xFF`.
cause-teeth-damaged =
    Gear { $gear } changes from { $before } to { $after }, which is no rotation of it.
    Make a turn keep all eight teeth, in their order.
cause-moves-skipped =
    This loop { $given ->
        [1] does not make the one move that is given
       *[other] makes { $made } of the { $given } moves
    }.
    Make the loop run once for each move.
cause-loop-never-runs =
    No gear turns, and the body of this loop never runs.
    Check how the number of moves is read, and what this loop tests.
cause-turns-outside-moves =
    Gears are turned inside this loop, but on an input of { $given } moves it makes { $made } { $made ->
        [1] round
       *[other] rounds
    }.
    Turn the gears in every move: inside a loop that runs once for each move.
cause-wrong-gear-driven =
    The move drives gear { $driven }, but gear { $gear } turns in its place.
    { $hint ->
        [digits] Read the gear's whole number: it can have several digits.
       *[none] Check the gear's number: the input counts from 1.
    }
check-turn = { $expected ->
        [0] Check what lets gear { $gear } turn.
       *[other] { $actual ->
            [0] Check what keeps gear { $gear } from turning.
           *[other] Check the direction that gear { $gear } is given.
        }
    }
cause-wrong-turn =
    Gear { $gear } should { $expected ->
        [1] turn clockwise
        [0] stay still
       *[other] turn counter-clockwise
    }, but it { $actual ->
        [1] turns clockwise
        [0] stays still
       *[other] turns counter-clockwise
    }.{ $uncleared ->
        [none] {""}
       *[other] {" "}`{ $uncleared }` starts this move with what earlier moves left in it.
    }
    { $uncleared ->
        [none] { check-turn }
       *[other] Start each move with a fresh `{ $uncleared }`.
    }
cause-spread-falls-short =
    Gear { $gear } should turn, but stays still. In the inputs tried, a turn going { $side ->
        [1] right
       *[other] left
    } never { $reach ->
        [none] reaches any gear
        [neighbour] gets past the first neighbour
       *[other] reaches gear { $gear }
    }.
    Pass the turn on, gear by gear, until like poles meet or the row ends.
cause-past-still-gear =
    The spread does not stop: gear { $gear } turns, although the gear before it stays still.
    Stop the spread at the first like poles (in a loop, with `break`).
cause-round-the-end =
    Gear { $gear } turns with the gear at the other end, as if the row were a ring.
    Stop at the end of the row{ $language ->
        [Python] : in Python, index -1 is the last gear
       *[other] {""}
    }.
cause-turned-twice =
    Gear { $gear } turns more than once in a move.
    Let each gear turn once, and never pass a turn back.
cause-falls-through =
    This `case` has no `break`, so it runs on into the next, and gear { $gear } turns wrongly.
    End this `case` with `break`, at line { $line }.
cause-compared-after-turning =
    { $copy ->
        [none] Gear { $inner } turns here, and line { $line } compares it with gear { $gear } afterwards.
       *[other] `{ $copy }` shares its teeth with `{ $gears }`, so gear { $inner } has already turned in it when line { $line } compares.
    }
    { $copy ->
        [none] Compare every contact first, and turn afterwards.
       *[other] Copy the teeth of each gear: a copy of the outer list alone shares them.
    }
cause-score-wrong =
    Its own gears end up worth { $own }, but it prints { $printed }.
    Check which tooth is tested, and what it is worth.
cause-scored-every-move =
    The score is added to in every move: its gears end up worth { $own }, but it prints { $printed }.
    Add up the score once, after the last move.
cause-score-from-last-case =
    In a later case its gears end up worth { $own }, but it prints { $printed }: the last case's score is added.
    Set the score to 0 at the start of each case.
cause-long-drift =
    In the smallest failure found, gear { $gear } goes { $steps } steps one way.
    Keep an index within 0 to 7, and mask a shift with 0xFF.
cause-undefined-behaviour =
    A build with extra checks finds a fault: { $fault }
    { $hint ->
        [remainder] Find where this index becomes negative. If it is a remainder, add 8 before taking it.
        [room] Check the array's size: a string of 8 teeth needs 9 places, one for the `\0` that ends it.
       *[none] Check the indexes and the values on this line.
    }
cause-unstable-output =
    The same input gave different outputs.
    Look for a variable that is never set, or a read outside an array.
cause-unexplained =
    Nothing more is known of this failure.
    Follow your program by hand on the input that it fails.
cause-java-main-class =
    The judge needs `public class { $class }` and no `package` line.
    Change this line before you submit.
cause-judge-refuses =
    The judge is known to refuse `{ $name }`.
    Do without it before you submit.
mend-mistake = Mend this mistake: { $name }.
common-mistake = This is the common mistake `{ $id }`{ $in_page ->
        [true] , which "{ web-mistakes }" on this page describes
       *[false] {" "}(docs/mistakes.md)
    }.

## A stage that is wrong, where nothing more is known

stage-input-output =
    It gives no answer even when every tooth is 0.
    Check how the input is read and the answer is printed.
stage-scoring =
    It fails on inputs where no turn changes a top tooth.
    Check how the teeth are read and the score is added up.
stage-turning =
    It fails on inputs where only the driven gear turns.
    Check how a move is read and one gear is turned.
stage-spreading =
    It fails on inputs where the answer depends on the neighbours.
    Check which teeth are compared, and which neighbours turn.
stage-between-moves =
    The smallest failure found takes several moves in a row.
    Check what one move leaves behind for the next.
stage-between-cases =
    The smallest failure found takes several cases in a row.
    Check what one case leaves behind for the next.

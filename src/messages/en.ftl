## The command

error = error
note = note
end-of-input = Type or paste the input, then press { $key } on an empty line.
pasted-differs = case { $case }: the answer under it is { $pasted }, but the right one is { $score }
skipped-count = line { $line } was skipped as a heading, so this is scored as boj-14891; if it is the number of gears of boj-15662, leave only the 4 on that line
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
io-not-found = there is no such file or folder
io-permission-denied = permission is denied
io-is-a-folder = it is a folder
io-not-a-folder = part of the path is not a folder
io-storage-full = the disk is full
io-read-only = the disk is read-only
gen-exists = { $path } already exists, so nothing was written; choose another folder for --out
gen-four-gears = { $problem } always has 4 gears; --gears goes with --problem boj-15662
gen-done = Wrote the { $count } cases of { $problem } to { $path }

## Input errors

at-line = line { $line }
fault-io = cannot read it: { $cause }
fault-empty = there is no input
fault-token-too-long = a token is too long (over 1 KiB)
fault-tooth = gear { $gear }: a tooth is 0 or 1
fault-tooth-count = gear { $gear } has { $teeth } { $teeth ->
        [one] tooth
       *[other] teeth
    }, and needs 8
fault-gear-in-heading = this looks like a gear, but a tooth is 0 or 1, and nothing else may stand before a gear
fault-gear-as-list = the gears are written as a list; write each as eight digits on a line of its own, with no brackets, commas or quotes
fault-source-code = this is source code, not an input; to test a program, use `cogwheel check`
fault-case-count-missing = this is a swea-4013 case without the number of cases; put a line with 1 above it
fault-not-a-count = the number of { counted }s is missing, or is not a whole number
fault-count-out-of-range = the number of { counted }s is too { $min ->
        [0] large
       *[other] large or too small
    } (it can be { $min } to { $max })
counted = { $item ->
        [gears] gear
        [cases] case
       *[moves] move
    }
declared = { $declared } { counted }{ $declared ->
        [one] {" is"}
       *[other] s are
    } declared
fault-too-few = { declared } and { $found } { $found ->
        [one] follows
       *[other] follow
    }
fault-too-many = { declared } and more follow
fault-gear-number = gears are numbered 1 to { $gears }
fault-direction = a direction is 1 or -1
fault-half-move = a move is two numbers, a gear and a direction (1 or -1)
fault-stray = this is neither an answer nor the start of another case
fault-train-too-long = this method takes at most { $gears } gears; use --method auto
strict-not-ascii = the judge sends plain ASCII, with no byte order mark (--strict)
strict-carriage-return = the judge ends a line with LF, not CR or CRLF (--strict)
strict-no-final-newline = the judge ends the last line with a newline too (--strict)
strict-extra = the judge sends nothing after the last move (--strict)
strict-differs = the judge would send exactly "{ $exact }" here (--strict)

## explain

explain-extension = cannot tell the format from the name { $path }; end it in .txt, .json, .svg or .html, or give --format
explain-no-such-case = there is no case { $case }: the input has { $cases }
explain-no-such-moves = --moves goes past the end of case { $case }, whose last move is number { $moves }
explain-too-large = too large for { $format }, which shows up to { $gears } gears and { $moves } moves in all (and gears × moves up to { $states }); pick a part with --case or --moves, { $format ->
        [svg] use --format html
        [json] or use `cogwheel solve` for the answer alone
       *[other] use --format json, or use `cogwheel solve` for the answer alone
    }
explain-working-in-text = only the text format shows the working of --method
output-is-input = { $path } is also an input, so it was not overwritten; choose another name
output-read-only = { $path } is read-only, so it was not overwritten; choose another name
text-legend = Teeth are written clockwise from the top: 0 is N, and 1 is S. Index 2 (3 o'clock) of a gear touches index 6 (9 o'clock) of the next, and both are marked [ ]. Every contact is read before anything turns.
legend-poles = N is 0 and S is 1. ▼ is the top tooth. The yellow gear is driven.
legend-contacts = Outlined teeth are compared: ≠ passes the turn on, = stops it.
case-title = { $problem }, case { $case }: { $gears } { $gears ->
        [one] gear
       *[other] gears
    }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
case-title-part = { $title } ({ $first } to { $last } shown)
move-title = Move { $number }: gear { $gear } { $way }
clockwise = clockwise
counter-clockwise = counter-clockwise
stays = stays still
driven = { $way } (driven)
column-gear = gear
column-before = before
column-turn = turn
column-after = after
contact-passes = unlike poles: the turn spreads
contact-stops = like poles: the turn stops
contact-unreached = the turn does not get here
gap-turns = { $count ->
        [1] gear { $first } turns too
       *[other] gears { $first } to { $last } turn too, in alternate directions
    }
gap-stays = { $count ->
        [1] gear { $first } stays still
       *[other] gears { $first } to { $last } stay still
    }
reason-alone = Only gear { $gear } turns.
reason-spreads = { $count ->
        [2] Unlike poles make gears { $first } and { $last } turn together.
       *[other] Unlike poles make gears { $first } to { $last } turn together.
    }
reason-stops = It stops between gears { $left } and { $right }, where { $pole } meets { $pole }.
score-title = After the last move
score-title-part = After move { $number }, with more to come
score-term = { $pole } on top: { $points }
score-sum = Score: { $terms } = { $score }
score-count = Score: { $score } (gears with S on top, out of { $gears })
score-plain = Score: { $score }
working-title = The method's working, with turns written (gear,direction):
working-read = { $reversed ->
        [true] First the text becomes a number. Index 0 (12 o'clock) is bit 0 here, so the binary reads opposite to the input, and to the table above:
       *[false] First the text becomes a number. Index 0 (12 o'clock) is bit 7, so the binary reads just as the input does:
    }
working-compared = contact of gears { $left } and { $right }: { $working }
working-searched =
    after gear { $gear }: queue { $queue }  visited { $visited }
    {"  "}waiting to turn { $turns }
working-listed = pending turns { $pending }
working-swept = the left loop ends at gear { $first }, and the right loop at gear { $last }
working-shifted = gear { $gear }, { $way }: gear = { $number }
working-gear = gear { $gear }: { $working }
working-top-moved = gear { $gear }: top index { $before } -> { $after }
page-title = The gears, move by move
page-start = Start
page-start-reason = In each move the contacts are read first, and only then do the gears turn.
page-back = Back
page-next = Step
page-play = Play
page-pause = Pause
page-moves = Moves
page-score = Score
page-compare = compare
page-turned = turned
page-result = { $count ->
        [1] Gear { $first } has turned one step.
        [2] Gears { $first } and { $last } have turned one step, in opposite directions.
       *[other] Gears { $first } to { $last } have turned one step, in alternate directions.
    }
page-score-so-far = Score if it ended here: { $score }
page-answer = Answer: { $score }
page-answers = Answers
page-look-at = Gear
page-follow = Follow the driven gear
page-save = Save as PNG
page-no-script = These are the gears at the start. Nothing moves, because scripts are turned off here; open the file in a browser that allows them.
page-pan = Look along the train
page-keys = Keys, after a click on this player: ← back, → step, Space play, Home, End.
page-to-table = ↑ Back to the table
page-copy = Copy
page-copied = Copied
page-right-side = Correct
page-your-side = Your program
page-parts-here = This is where your gears first go wrong (ringed in purple). In the correct row:
page-score-parts = Your gears are right throughout; only the score differs.

## check

check-no-sources = there is no C, C++, Java, Python, JavaScript or Rust file in { $path }
check-no-tests = there is no NAME.in in { $path }
check-file-too-large = { $path } is larger than { $mib } MiB
check-unknown-language = this is not a source file of a known kind ({ $known }); any other program runs by `cogwheel check -- COMMAND`
check-no-toolchain = { $language } needs { $tool }, which was not found; install it, or add it to PATH
check-cannot-run = cannot run { $program }: { $cause }
check-visual-studio = With only Visual Studio, build the program there, and then run `cogwheel check -- PATH\TO\mine.exe`
check-broken-toolchain = { $tool } cannot build even an empty { $language } program, so the fault is not in your code; install it again
check-compiler-gave-out = { $tool } ran out of time or memory before it finished, so the program was not judged
check-temporary-folder = cannot use the temporary folder { $path }: { $cause }
check-interrupted = the check was interrupted
check-nothing-left = no source here looks like this puzzle, so nothing was run.
check-test-skipped = { $path } is an input of another problem, and is not run
check-test-tidied = { $path } holds more than the judge would send (a heading, an answer or several cases), so each case is run alone, in the judge's layout
check-test-beyond-limits = { $path } is outside the judge's limits, so a right program may fail it
check-test-disagrees = { $path }: `cogwheel solve` does not give the answer in its .out; it is run as it is
progress-compiling = compiling
progress-testing = testing
progress-diagnosing = looking for the cause
progress-repairing = looking for the faulty line (Ctrl-C stops)
problem-guessed = Its path has no problem number; { $problem } is a guess from its title or its text. --problem sets another.
problem-by-default = Its path has no problem number, so it was taken for { $problem }. --problem sets another.
problem-by-trial = Its path has no problem number; it was judged as { $problem } because it answers that problem's inputs.
skipped = { $count } { $count ->
        [one] source was
       *[other] sources were
    } skipped, unrun: { $reasons }. --all runs them.
skipped-for = { $count } { $reason ->
        [other-number] with another problem's number
        [could-do-harm] that could change files or start programs
        [ignored-by-git] ignored by git
        [virtual-environment] in a virtual environment
       *[other] not like this puzzle
    }
skipped-language = { $name } names this puzzle, but is in a language that cogwheel cannot build. Run it with `cogwheel check -- COMMAND`.
verdict = { $code ->
        [AC] accepted
        [WA] wrong answer
        [RE] runtime error
        [TLE] time limit exceeded
        [MLE] memory limit exceeded
        [OLE] output limit exceeded
        [CE] compile error
       *[other] not judged
    }
end-failed = The program ended with an error ({ $status }).
exit-code = exit code { $code }
exit-crash = { $code }{ $cause ->
        [memory] : it touched memory that is not its own
        [abort] : it was aborted, as by an exception that nothing caught
        [division] : it divided by zero
        [stack] : the stack overflowed
        [heap] : it wrote outside memory that it had allocated
        [library] : a DLL that it needs was not found
       *[other] {""}
    }
end-out-of-time = It used more than { $seconds } s of CPU time. Look for a loop that never ends, or that does far more than it needs to.
end-stalled = It was still sleeping or waiting after { $seconds } s. Look for a sleep or a pause.
end-out-of-memory = It used more than { $mib } MiB. Look for a list or a queue that never stops growing, or a recursion that never ends.
end-flooded = It printed more than 1 MiB. Look for a print inside a loop that never ends.
column-solution = Solution
column-problem = Problem
column-verdict = Verdict
column-notes = Notes
report-title = What the check found
report-tally = { $accepted } of { $all } accepted
report-guesses = * The path has no problem number, so the problem is a guess. --problem sets it.
report-logic-right = the logic is right
report-accepted = It gave the right answer to all { $runs } inputs.
report-input-minimal = The smallest input found that breaks it:
report-input = An input that breaks it (a smaller one may exist):
report-input-given = It fails { $name }:
report-expected = Expected:
report-actual = Your output:
report-nothing = (nothing)
report-omitted = … { $lines } more lines; --json and --report have them …
report-compiler = The compiler says:
report-stderr = On stderr it says:
report-own-prints = What your program printed on the way:
report-mistake = Likely mistake: { $name }
report-hint = Hint: { $id }
report-observed = What your program did in this move
report-wrong-turn = Gear { $gear } should { $expected ->
        [1] turn clockwise
        [0] stay still
       *[other] turn counter-clockwise
    }, but it { $actual ->
        [1] turned clockwise
        [0] stayed still
       *[other] turned counter-clockwise
    }.
report-observed-advice = Follow your code when gear { $gear } is driven { $way }, to where it compares index 2 (3 o'clock) of gear { $left } with index 6 (9 o'clock) of gear { $right } and passes the direction on.
report-observed-driven = Follow your code when gear { $gear } is driven { $way }: it must turn exactly once, that way, whatever its neighbours do.
report-where-to-look = { $unnamed ->
        [true] Where to look (it is none of the common mistakes)
       *[false] Where to look
    }
report-moves = { $cut ->
        [true] What should happen in the last moves (case { $case }; --report replays them all):
       *[false] What should happen (case { $case }):
    }
repair-found = Look at { $count ->
        [one] line
       *[other] lines
    } { $lines }. With this change{ $wrapped ->
        [true] , once the hints about input and output are dealt with
       *[false] {""}
    }, all { $tests } tests pass:
repair-out-of-time = No small repair was found in { $seconds } s. To look longer, add --repair { $longer }.
repair-could-do-harm = No repair was tried: line { $line } could change a file or start a program.
repair-too-large = No repair was tried: the source is too large to search.
repair-exhausted = No small repair was found; every edit was tried, so a longer --repair would not help.

## Stages

report-stage = { $stage }: { $right ->
        [true] right
       *[false] wrong
    }
stage-input-output = input and output
stage-scoring = reading and scoring
stage-turning = turning one gear
stage-spreading = spreading
stage-between-moves = from move to move
stage-between-cases = from case to case
advice-input-output =
    It gives no answer even when every tooth is 0, so no gear matters yet. { $problem ->
        [swea-4013] The input is the number of cases, and then for each K, four lines of 8 teeth with spaces between them, and K moves.
        [boj-15662] The input is T, then T lines of 8 digits with no spaces, then K, and K moves.
       *[other] The input is four lines of 8 digits with no spaces, then K, and K moves.
    }
    Check how each of those is read and stored, and that no index runs past the end of its list.
advice-scoring =
    No turn changes a top tooth in this input, so the fault is in reading the teeth or adding up. A gear scores if index 0 (12 o'clock) is 1. { $counts ->
        [true] Each such gear counts 1.
       *[false] Gears 1 to 4 are worth 1, 2, 4 and 8.
    }
    Check that each gear is tested once, and that a tooth is compared as what it is: the character '1' is not the number 1.
advice-turning =
    Only gear { $gear } matters in this input. { $moves ->
        [one] The move
       *[other] The { $moves } moves
    } must take it from { $before } to { $after }.
    Check that all K moves are read, that gear numbers start at 1, that a gear holds exactly 8 teeth (no newline), and that a turn moves all 8: for 1, index 7 comes to index 0; for -1, index 0 goes to index 7.
advice-spreading =
    One gear alone turns rightly, so follow what your code does with the neighbours when gear { $gear } is driven { $way }.
    Index 2 (3 o'clock) of a gear touches index 6 (9 o'clock) of the next. Compare before anything turns, flip the direction at each gear, and stop at like poles and at both ends of the row.
advice-contacts-after-a-turn =
    Single moves are right. But once gear { $gear } has turned, the answer changes with a tooth that touches no neighbour and is not on top. Like poles meet at every contact here, so only the driven gears may turn.
    If you keep the index `top` of the top tooth instead of moving the teeth, a gear's contacts are `(top + 2) % 8` on the right and `(top + 6) % 8` on the left, each with that gear's own `top`.
advice-between-moves =
    Single moves are right, but these { $moves } in a row are not. Most often, a move leaves something behind for the next.
    Reset the visited marks, directions and queues of every gear at the start of each move, and check that the loop carries out all K moves.
    If you keep the index of the top tooth instead of moving the teeth, check every sum with that index, and its `% 8`.
advice-between-cases =
    Single cases are right, but these { $cases } in a row are not. Most often, a case leaves something behind for the next.
    Reset every list, index and sum at the start of each case, and read as many cases as the first line says.

## The one thing to do next

next = { $solved ->
        [true] Your logic is right. Next: { $step }
       *[false] Next: { $step }
    }
next-at-line = { $line ->
        [0] { $step }.
       *[other] { $step } (line { $line }).
    }
next-error = { $line ->
        [0] mend this error.
       *[other] mend the error on line { $line }.
    }
next-look = { $code ->
        [CE] mend the first error in the compiler's message below.
        [TLE] find the loop that never ends, or the wait, on the input below.
        [MLE] find what keeps growing on the input below.
        [OLE] find the print in a loop that never ends, on the input below.
       *[other] run your program on the input below.
    }
next-lighten = find work that a move need not do, such as copying every gear. The input below is large, and the small ones pass.
next-input-output = check how the input is read and how the answer is printed.
next-scoring = check how the teeth are read and how the score is added up.
next-turning = check how a move is read and how one gear is turned.
next-spreading = check which neighbours turn, and which way.
next-between-moves = check what one move leaves behind for the next.
next-between-cases = check what one case leaves behind for the next.
next-other-problem = check which problem this solves
next-no-main = give the program a place to start
next-reads-file = read standard input instead of a file
next-no-output = print the answer on standard output
next-debug-output = print the answer and nothing else
next-decimal-point = print the answer as a whole number
next-case-prefix = start each answer with #1, #2 and so on
next-missing-newline = end each case's answer with a newline
next-after-answer = let the program end normally after the last answer
next-unstable-output = find what makes two runs on one input differ
next-recursion-depth = find why the recursion goes so deep
next-source-encoding = save the file as UTF-8
next-invisible-character = remove the invisible character

## Hints

hint-other-problem = It answers the inputs of { $problem }, and not those of this problem. If it is a solution to { $problem }, check it with --problem { $problem }, and submit it there.
hint-no-main = Nothing starts the program. C, C++ and Rust need a function called `main`, and Java `public static void main(String[] args)`. In Python and JavaScript, call your function at the end of the file.
hint-reads-file = Line { $line } opens a file, but the judge sends the input on standard input. Remove the line, or read standard input there.
hint-writes-file = Line { $line } sends the answer to a file, but the judge reads standard output. Remove the line, or write to standard output there.
hint-no-output = It ends without printing anything. Check that the line which prints the answer is reached, and that a buffered writer is flushed.
hint-debug-output = { $line ->
        [0] It prints
       *[other] Line { $line } prints
    } more than the answer. The judge wants the answer alone: remove prompts and debugging prints, or send them to stderr.
hint-glued-digits = It prints `{ $printed }` where the answer is `{ $answer }`: other digits are glued to it. Look for a print without a newline next to the answer's, or for padding with zeros.
hint-decimal-point = It prints `{ $printed }` where the judge wants `{ $answer }`. The score has become a floating-point number, as `pow` and `/` make it. Use `1 << i`, or convert it to an integer.
hint-case-prefix = SWEA wants each answer as `#case score`, such as `#1 10`, with cases counted from 1 and no space after the `#`.
hint-missing-newline = The cases' answers run together. End each case's line with a newline.
hint-after-answer = It prints the answer, and then crashes, exits with a code other than 0, or reads on. Read only as much as the input declares, and end normally.
hint-unstable-output = The same input gave different outputs. Look for a variable that is never set, a read outside an array, the order of a set, or a random number.
hint-recursion-depth = The recursion went too deep{ $line ->
        [0] {""}
       *[other] {" "}at line { $line }
    }. Make sure that a turn is never passed back to the gear it came from, and that it stops at both ends of the row.
hint-recursion-limit = The recursion went too deep. In boj-15662 a turn can run through 1,000 gears, so call `{ $call }` at the top, or use a loop.
hint-long-drift = It fails once gear { $gear } has gone { $steps } steps one way, and passed as many moves that stay near the start. Look for an index or a shift that overflows: keep an index within 0 to 7 after every step, and mask shifted teeth with 0xFF.
hint-undefined-behaviour =
    { $here ->
        [true] On this input, a build with extra checks finds a fault
       *[false] On another input, a build with extra checks finds a fault, which may or may not be behind this failure
    }. Usually an index is outside its array, or a variable was never set.
    { $evidence }
hint-source-encoding = The file is not UTF-8 (it may be CP949), so the Korean letters in its code were read as question marks. Save it as UTF-8.
hint-invisible-character = Line { $line } holds a character that cannot be seen ({ $code }), as code copied from a blog often does. Replace every one with an ordinary space, or type the spaces again.
hint-java-main-class = The judge needs `public class { $class }` and no `package` line. That makes no difference here, but change it before you submit.
hint-judge-refuses = Line { $line } uses `{ $name }`, which the judge is known to refuse. Do without it before you submit.

## Mistakes' names

name-turns-before-comparing = turns before it compares
name-neighbours-turn-early = neighbours turn too early
name-spreads-one-gear = spreads by one gear only
name-passes-still-gear = goes past a still gear
name-stale-directions = old directions are kept
name-visited-not-reset = visited is never cleared
name-left-scan-keeps-direction = direction left over from the left
name-right-scan-keeps-direction = direction left over from the right
name-smeared-shift = the shift overwrites teeth
name-unmasked-shift = the shift is not masked
name-same-direction = all turn the same way
name-no-alternation = directions do not alternate
name-direction-reversed = the directions are swapped
name-equal-poles-turn = like poles pass the turn
name-contacts-swapped = teeth 2 and 6 are swapped
name-contacts-off-by-one = the wrong teeth touch
name-contacts-read-once = contacts are read only once
name-moves-ignored = nothing turns
name-weights-reversed = the points are reversed
name-weights-linear = the points do not double
name-counts-gears = every gear scores 1
name-scores-north = north scores

## Mistakes: what the program does, and then how to think about it

mistake-turns-before-comparing =
    Each gear turns as soon as it is reached, so the next comparison sees teeth that have already moved.
    A move happens all at once. First decide every gear's direction from the teeth as they stand; then turn them.
mistake-neighbours-turn-early =
    The driven gear waits, but each other gear turns before it is compared with the next one.
    Every comparison needs the teeth from before the move. Decide all the directions first, and turn afterwards.
mistake-spreads-one-gear =
    Only the driven gear's direct neighbours ever turn.
    A gear that is pulled along pulls its own neighbour too. Keep going outward until like poles meet or the row ends.
mistake-passes-still-gear =
    The scan carries on past a gear that stays still, and turns gears beyond it.
    A still gear moves nothing. Leave the loop for that side at the first pair of like poles.
mistake-stale-directions =
    The directions planned for one move are still there in the next, so a gear that is not reached repeats its last turn.
    Set every gear's direction back to 0 at the start of each move.
mistake-visited-not-reset =
    A gear that has turned once is never pulled along again.
    "Visited" belongs to one move. Clear it at the start of each.
mistake-left-scan-keeps-direction =
    The scan to the left flips the direction variable, and the scan to the right starts from what it left behind.
    Both scans start at the driven gear. Give each its own copy of the move's direction.
mistake-right-scan-keeps-direction =
    The scan to the right flips the direction variable, and the scan to the left starts from what it left behind.
    Both scans start at the driven gear. Give each its own copy of the move's direction.
mistake-smeared-shift =
    The clockwise turn copies teeth upward in place, so the old top tooth overwrites all the others.
    Save tooth 7, and copy from the far end down: 6 to 7, then 5 to 6, and so on.
mistake-unmasked-shift =
    The left shift is never cut back to 8 bits. Old teeth climb to the sign bit of the integer, and right shifts bring them back.
    Mask the result of every shift with 0xFF.
mistake-same-direction =
    Every gear that turns goes the same way as the driven gear.
    Touching gears turn opposite ways. Flip the direction at each step outward.
mistake-no-alternation =
    Every gear that is pulled along turns against the driven gear.
    A gear turns against its neighbour, not against the driven gear. Flip the direction again at each step outward.
mistake-direction-reversed =
    The two directions are swapped: 1 turns a gear counter-clockwise.
    1 is clockwise, which brings the last tooth to the front: 10101111 becomes 11010111.
mistake-equal-poles-turn =
    Like poles pass the turn on, and unlike poles stop it.
    It is the other way round: a neighbour turns when the touching teeth differ.
mistake-contacts-swapped =
    Tooth 6 of the left gear is compared with tooth 2 of the right gear.
    Tooth 2 points right, and tooth 6 points left. Compare the left gear's tooth 2 with the right gear's tooth 6.
mistake-contacts-off-by-one =
    Teeth 3 and 7 are compared.
    The third and seventh teeth touch, but counted from 0 their indices are 2 and 6.
mistake-contacts-read-once =
    The contacts are read before the first move, and never again.
    Turning changes which teeth touch. Read the contacts afresh in every move.
mistake-moves-ignored =
    The gears never change: the answer is the score of the starting position.
    Check that the turning code is called, and that it changes the gears themselves rather than a copy.
mistake-weights-reversed =
    The gears score 8, 4, 2 and 1.
    The first gear is worth the least: from the left they score 1, 2, 4 and 8.
mistake-weights-linear =
    The gears score 1, 2, 3 and 4.
    The points double: from the left they score 1, 2, 4 and 8.
mistake-counts-gears =
    Every gear scores 1.
    That is the scoring of boj-15662. Here the gears score 1, 2, 4 and 8, from the left.
mistake-scores-north =
    A gear scores when its top tooth is 0.
    0 is N, and scores nothing. A gear scores when its top tooth is 1 (S).

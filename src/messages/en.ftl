## The command

error = error
note = note
end-of-input = Type or paste the input, then press { $key } on an empty line.
pasted-differs = case { $case }: the answer under it is { $pasted }, but the right one is { $score }
skipped-count = line { $line } was skipped as a heading, so this is scored as boj-14891; if it is the number of gears of boj-15662, leave only the 4 on that line
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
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
explain-too-large = too large for { $format }, which shows up to { $gears } gears and { $moves } moves in all (and gears × moves up to { $states }); pick one case with --case, { $format ->
        [svg] use --format html
        [json] or use `cogwheel solve` for the answer alone
       *[other] use --format json, or use `cogwheel solve` for the answer alone
    }
explain-working-in-text = only the text format shows the working of --method
output-is-input = { $path } is also an input, so it was not overwritten; choose another name
output-read-only = { $path } is read-only, so it was not overwritten; choose another name
text-legend = Teeth are written clockwise from the top: 0 is N, and 1 is S. Brackets mark the teeth that point sideways: a gear's first touches the next gear's second. Every contact is read before anything turns.
legend-poles = N is 0 and S is 1. ▼ is the top tooth. The yellow gear is driven.
legend-contacts = ≠ unlike poles pass the turn on. = like poles stop it.
case-title = { $problem }, case { $case }: { $gears } { $gears ->
        [one] gear
       *[other] gears
    }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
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
reason-spreads = Unlike poles spread the turn from gear { $first } to gear { $last }.
reason-stops = It stops between gears { $left } and { $right }, where { $pole } meets { $pole }.
score-title = After the last move
score-term = { $pole } on top: { $points }
score-sum = Score: { $terms } = { $score }
score-count = Score: { $score } (gears with S on top, out of { $gears })
score-plain = Score: { $score }
working-title = The method's working, with turns written (gear,direction):
working-title-reversed =
    { working-title }
    (The top tooth is bit 0 here, so a register reads from right to left.)
working-compared = contact of gears { $left } and { $right }: { $xor }
working-searched =
    after gear { $gear }: queue { $queue }  visited { $visited }
    {"  "}waiting to turn { $turns }
working-listed = pending turns { $pending }
working-swept = the left loop ends at gear { $first }, and the right loop at gear { $last }
working-shifted = gear { $gear }: { $shift }  the { $bit } in bit { $from } wraps to bit { $to }
working-copied = gear { $gear }: { $change }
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
page-pan = Look along the train
page-keys = Keys: ← back, → step, Space play, Home, End.
page-right-side = Correct
page-your-side = Your program
page-parts-here = This is where your gears first go wrong (ringed in purple).
page-score-parts = Your gears are right throughout; only the score differs.

## check

check-no-sources = there is no C, C++, Java, Python, JavaScript or Rust file in { $path }
check-no-tests = there is no NAME.in in { $path }
check-file-too-large = { $path } is larger than { $mib } MiB
check-unknown-language = this is not a source file of a known kind ({ $known }); any other program runs by `cogwheel check -- COMMAND`
check-no-toolchain = { $language } needs { $tool }, which was not found; install it, or add it to PATH
check-cannot-run = cannot run { $program }: { $cause }
check-test-skipped = { $path } is an input of another problem, and is not run
check-test-disagrees = { $path }: `cogwheel solve` does not give the answer in its .out; it is run as it is
stage-compiling = compiling
stage-testing = testing
stage-shrinking = shrinking the failure
stage-diagnosing = looking for the cause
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
end-out-of-time = It used more than { $seconds } s of CPU time. Look for a loop that never ends.
end-stalled = It was still sleeping or waiting after { $seconds } s. Look for a sleep or a pause.
end-out-of-memory = It used more than { $mib } MiB. Look for a list or a queue that never stops growing, or a recursion that never ends.
end-flooded = It printed more than 1 MiB. Look for a print inside a loop that never ends.
column-solution = Solution
column-problem = Problem
column-verdict = Verdict
column-notes = Notes
report-title = What the check found
report-tally = { $accepted } of { $all } accepted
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
report-mistake = Likely mistake: { $id }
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
report-observed-advice = Follow the branch that your code takes for this gear, direction and set of contacts.
report-unnamed = No known mistake fits
report-unnamed-advice = { $cases ->
        [1] Print your gears after each move of this input, and compare them with the moves below.
       *[other] It takes { $cases } cases to go wrong, so something is carried from one case to the next. Reset every list, index and sum at the start of each case.
    }
report-moves = What should happen (case { $case }):
report-last-moves = What should happen in the last moves (case { $case }; --report replays them all):

## Hints

hint-reads-file =
    Line { $line } opens a file, but the judge sends the input on standard input. Remove the line, or read standard input there:
    { $code }
hint-debug-output = The answer is there, but among other text. The judge wants the answer alone: remove prompts and debugging prints, or send them to stderr.
hint-missing-newline = The answers are right, but they run together. End each case's line with a newline.
hint-java-main-class = The judge needs `public class { $class }` and no `package` line. It was run here as it is; change that before you submit.
hint-recursion-depth = The recursion went too deep. Make sure that a turn is never passed back to the gear it came from. If that holds, remember that a turn can run through 1,000 gears in boj-15662: use a loop, or in Python call sys.setrecursionlimit(10000).
hint-long-drift = It fails only after gear { $gear } has gone { $steps } steps one way, so an index or a shift overflows. Keep an index within 0 to 7 after every step, and mask shifted teeth with 0xFF.
hint-undefined-behaviour =
    The program may do something that C and C++ leave undefined, such as reading outside an array or using a variable that was never set. Start here:
    { $evidence }
hint-source-encoding = The file is not UTF-8 (it may be CP949), so its Korean letters were read as question marks. If the error is at one of them, save the file as UTF-8.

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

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
page-start = { $number ->
        [0] Start
       *[other] After move { $number }
    }
page-start-reason = In each move the contacts are read first, and only then do the gears turn.
page-back = Back
page-next = Step
page-play = Play
page-pause = Pause
page-moves = Moves
page-score = Score afterwards
page-go-to = Go to move
page-compare = compare
page-turned = turned
page-result = { $count ->
        [1] Gear { $first } has turned one step.
        [2] Gears { $first } and { $last } have turned one step, in opposite directions.
       *[other] Gears { $first } to { $last } have turned one step, in alternate directions.
    }
page-score-so-far = Score if it ended here: { $score }
page-score-before = Score before this move: { $score }
page-scores-after = Scores after move { $number }
page-answer = Answer: { $score }
page-answers = Answers
page-look-at = Gear
page-follow = Follow the turn
page-save = Save as PNG
page-no-script = These are the gears at the start. Nothing moves, because scripts are turned off here; open the file in a browser that allows them.
page-pan = Look along the train
page-keys = Keys, after a click on this player: ← back, → step, Space play, Home, End.
page-to-table = ↑ Back to the table
page-copy = Copy
page-copied = Copied
page-right-side = Correct
page-your-side = { $copy ->
        [true] { $variable }, in a copy of your program
       *[false] { $variable }, in your program
    }
page-inferred-side = Inferred from your answers, not seen in your program
page-prints = { $copy ->
        [true] The copy prints: { $output }
       *[false] It prints: { $output }
    }
page-prints-nothing = It prints nothing
page-parts-here = { $number ->
        [0] Your gears are wrong before the first move
       *[other] This is where your gears first go wrong
    } (ringed in purple). Gear { $gear } should be "{ $right }", and is "{ $own }".
page-gears-right = Your gears are right after every move.
page-unseen = Your program was not seen to finish move { $number }. Its gears are shown faded, as they were before that move.
page-skipped = Your program makes only { $made } of the { $given } moves.
page-source-legend = Blue lines turn a gear in this move, or call a line that does: 2↻ is gear 2, clockwise. Purple marks a wrong gear, or a line that a cause names. The turns of a gear like 00000000 or 01010101 cannot be told, and are not marked.

## check

check-no-sources = there is no C, C++, Java, Python, JavaScript or Rust file in { $path }
check-no-tests = there is no NAME.in in { $path }
check-file-too-large = { $path } is larger than { $mib } MiB
check-unknown-language = this is not a source file of a known kind ({ $known }); any other program runs by `cogwheel check -- COMMAND`
check-input-as-source = { $path } is no source; to run a program on it, give it as --input { $path }
check-input-does-not-suit = the --input does not have the 4 gears of { $problem }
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
problem-by-default = Nothing in it names a problem; --problem sets another.
problem-by-trial = It was judged as { $problem } because it answers that problem's inputs.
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
end-failed = It ends with an error ({ $status }).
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
end-out-of-time = It uses more than { $seconds } s of CPU time.
end-stalled = It is still sleeping or waiting after { $seconds } s.
end-out-of-memory = It uses more than { $mib } MiB.
end-flooded = It prints more than 1 MiB.
column-solution = Solution
column-problem = Problem
column-verdict = Verdict
column-next = Next
report-title = What the check found
report-tally = { $accepted } of { $all } accepted
report-guesses = * Nothing names the problem, so it is a guess. --problem sets it.
report-logic-right = Your logic is right: only the input or the output is in the way.
report-accepted = It gave the right answer to all { $runs } inputs.
report-accepted-one = Its answer to this input is right. Other inputs were not tried.
report-input-asked = Your input:
report-input-minimal = The smallest input that breaks it:
report-input = An input that breaks it (a smaller one may exist):
report-input-given = It fails { $name }:
report-who = { $count ->
        [0] Your program
        [1] With line { $lines } set aside, a copy
       *[other] With lines { $lines } set aside, a copy
    }
report-outcome = Expected { $expected }. { $who } { $does ->
        [prints] prints { $output }
        [nothing] prints nothing
        [crashes] crashes
        [prints-and-crashes] prints { $output } and crashes
       *[is-stopped] reaches a limit
    }.
report-more-causes = … and { $count } more, which --verbose shows.
report-expected = Expected:
report-omitted = … { $lines } more lines; --json and --report have them …
report-compiler = The compiler says:
report-stderr = On stderr { $copy ->
        [true] the copy
       *[false] it
    } says:
report-own-prints = With all its prints, the output is:
report-other-input = The other input{ $line ->
        [0] {""}
       *[other] , for line { $line }
    }:
report-moves = What should happen{ $cut ->
        [true] {" "}in the last moves
       *[false] {""}
    }{ $case ->
        [0] {""}
       *[other] {" "}in case { $case }
    }:
repair-out-of-time = No small repair was found in { $seconds } s.
repair-exhausted = No small repair was found.
repair-could-do-harm = No repair was tried: line { $line } could change a file or start a program.
repair-too-large = No repair was tried: the source is too large to search.
repair-hidden = A small change to { $count ->
        [1] line
       *[other] lines
    } { $lines } makes all the tests pass.
repair-by-yourself = Find what to change on this line.
repair-partial = No whole repair was found. A change to { $count ->
        [1] line
       *[other] lines
    } { $lines } mends only { $parts }.
repair-part = { $part ->
        [crash] the crash
        [input-output] input and output
        [scoring] the scoring
        [turning] the turning of one gear
        [spreading] single moves
        [between-moves] several moves in a row
       *[between-cases] several cases in a row
    }
parting-right = Right, after { $case ->
        [0] {""}
       *[other] case { $case }'s{" "}
    }move { $number }:
parting-yours = Your { $variable }{ $from ->
        [0] {""}
       *[other] , gears { $from }-{ $to }
    }:
next = Next: { $step }

## Causes: what was seen, and then the step to take

on-another-input = (Another input)
on-another-move = (Another input, driving gear { $gear })
in-move = (Move { $number })
values = { $stay ->
        [true] This never changes:
       *[false] There:
    } { $values }.
only-when = Seen only when { $gear ->
        [0] a gear
       *[other] gear { $gear }
    } is driven{ $way ->
        [0] {""}
        [1] {" "}clockwise
       *[other] {" "}counter-clockwise
    }.
cause-compile-error =
    It does not compile{ $error ->
        [none] .
       *[other] : { $error }
    }
    Mend this error first.
cause-source-encoding =
    The file is not UTF-8 (it may be CP949), so the Korean letters in its code cannot be read.
    Save the file as UTF-8.
cause-invisible-character =
    This line holds a character that cannot be seen ({ $code }), as code copied from a blog often does.
    Type the spaces of this line again.
cause-no-main =
    Nothing starts the program: it has no `main`, or never calls its function.
    Give the program a place to start.
cause-missing-module =
    `{ $name }` is not found. Only this one file is judged, with the standard library.
    Put all of your code in this file.
cause-other-problem =
    It answers the inputs of { $problem }, and not those of this problem.
    Check it with --problem { $problem }, and submit it there.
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
    Mend this crash.
cause-recursion-depth =
    The recursion goes too deep, and the stack overflows.
    Find why these calls do not stop.
cause-recursion-limit =
    The recursion goes deeper than is allowed: a turn can run through 1,000 gears.
    Call `{ $call }` at the top.
cause-endless-loop =
    It never leaves this loop.
    Change something that this loop tests, in every round.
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
    It prints `{ $printed }` where the judge wants `{ $answer }`.
    Print the answer as a plain integer.
cause-case-prefix =
    SWEA wants each answer as `#case score`, such as `#1 10`, with cases counted from 1.
    Start each answer with #1, #2 and so on.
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
    With this change{ $wrapped ->
        [true] , and input and output put right
       *[false] {""}
    }, all { $tests } tests pass.
    Make the change shown.
cause-teeth-misread =
    After this line, `{ $value }`, but gear { $gear } is the eight teeth { $given }.
    Read each gear as exactly eight separate teeth.
cause-teeth-damaged =
    Gear { $gear } changes here from { $before } to { $after }, which is no rotation of it.
    Make a turn keep all eight teeth, in their order.
cause-moves-skipped =
    This loop makes { $made } of the { $given } moves.
    Make the loop run once for each move.
cause-wrong-gear-driven =
    The move drives gear { $driven }, but gear { $gear } turns in its place.
    Check the gear's number: the input counts from 1.
cause-wrong-turn =
    Gear { $gear } should { $expected ->
        [1] turn clockwise
        [0] stay still
       *[other] turn counter-clockwise
    }, but { $line ->
        [0] it { $actual ->
            [1] turns clockwise
            [0] stays still
           *[other] turns counter-clockwise
        }
       *[other] line { $line } turns it { $actual ->
            [1] clockwise
           *[other] counter-clockwise
        }
    }.
    { $expected ->
        [0] Check what lets gear { $gear } turn.
       *[other] { $actual ->
            [0] Check what keeps gear { $gear } from turning.
           *[other] Check the direction that gear { $gear } is given.
        }
    }
cause-dead-branch =
    Gear { $gear } should turn but stays still, and no input tried gets past this test.
    Check this test, and then the lines under it.
cause-past-still-gear =
    The spread does not stop: gear { $gear } turns, although the gear before it stays still.
    Leave the loop at the first like poles.
cause-round-the-end =
    Gear { $gear } turns with the gear at the other end, as if the row were a ring.
    Stop at the end of the row.
cause-same-way =
    Gear { $gear } turns the same way as the gear that pulls it.
    Give a neighbour the opposite direction.
cause-turned-twice =
    By way of this line, gear { $gear } turns more than once in a move.
    Let each gear turn once, and never pass a turn back.
cause-compared-after-turning =
    Gear { $inner } turns here, and line { $line } compares it with gear { $gear } afterwards.
    Compare every contact first, and turn afterwards.
cause-score-wrong =
    Its own gears end up worth { $own }, but it prints { $printed }.
    Check which tooth is tested, and what it is worth.
cause-scored-every-move =
    The score is added to in every move: its gears end up worth { $own }, but it prints { $printed }.
    Add up the score once, after the last move.
cause-long-drift =
    It fails once gear { $gear } has gone { $steps } steps one way, and passed as many moves that stay near the start.
    Keep an index within 0 to 7, and mask a shift with 0xFF.
cause-undefined-behaviour =
    A build with extra checks finds a fault: { $fault }
    Check the indexes and the values on this line.
cause-unstable-output =
    The same input gave different outputs.
    Look for a variable that is never set, or a read outside an array.
cause-unexplained =
    Nothing more is known of this failure.
    Follow your program on the input above.
cause-java-main-class =
    The judge needs `public class { $class }` and no `package` line.
    Change this line before you submit.
cause-judge-refuses =
    The judge is known to refuse `{ $name }`.
    Do without it before you submit.
mend-mistake = Mend this mistake: { $name }.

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

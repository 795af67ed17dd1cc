## check

check-no-sources = there is no C, C++, Java, Python, JavaScript or Rust program in { $path }
check-no-tests = there is no NAME.in in { $path }
check-file-too-large = { $path } is larger than { $mib } MiB
check-program-too-large = the program is larger than { $kib } KiB, which is far more than a solution needs
check-unknown-language = this is not a source file of a known kind ({ $known }); any other program runs by `cogwheel check -- COMMAND`
check-block-language = the solution, in the block at line { $line }, is in a language that cogwheel cannot build; run it by `cogwheel check -- COMMAND`
check-no-program = it holds no whole program that cogwheel can build (in a note, a fenced block that reads the input and prints)
check-broken-notebook = this is not a Jupyter notebook: { $cause }
check-tests-is-a-file = --tests wants a folder of NAME.in and NAME.out pairs, and { $path } is a file; for one input, use --input
check-input-as-source = { $path } is no source; to run a program on it, give it as --input { $path }
check-input-does-not-suit = the --input does not have the 4 gears of { $problem }
check-no-toolchain = { $language } needs { $tool }, which was not found; install it, or add it to PATH
check-cannot-run = cannot run { $program }: { $cause }
check-visual-studio = With only Visual Studio, build the program there, and then run `cogwheel check -- PATH\TO\mine.exe`
check-broken-toolchain = { $tool } cannot build even an empty { $language } program, so the fault is not in your code; install it again
check-compiler-gave-out = { $tool } ran out of time or memory before it finished, so the program was not judged
check-temporary-folder = cannot use the temporary folder { $path }: { $cause }
check-not-confined = { $language } programs cannot be confined on this system, so it was not run; if you trust its author, add --trust
check-interrupted = the check was interrupted
check-nothing-left = no source here looks like this puzzle, so nothing was run.
check-test-skipped = { $path } is an input of another problem, and is not run
check-test-tidied = { $path } holds more than the judge would send (a heading, an answer or several cases), so each case is run alone, in the judge's layout
check-test-beyond-limits = { $path } is outside the judge's limits, so a right program may fail it
check-test-disagrees = { $path }: `cogwheel solve` does not give the answer in its .out; it is run as it is
watch-one-file = --watch follows one source file, which must exist, as must any --input
watch-heading = Watching { $path }: every save is judged. Ctrl-C stops.
watch-mended = Mended since the last save: { $parts }.
progress-compiling = compiling
progress-testing = testing
progress-diagnosing = looking for the cause
progress-repairing = looking for a repair (Ctrl-C stops)
problem-by-default = If it is meant for another problem, say so with --problem.
problem-by-trial = It was judged as { $problem } because it answers that problem's inputs.
skipped = { $count } { $count ->
        [one] source was
       *[other] sources were
    } skipped, unrun: { $reasons }. --all runs them.
skipped-link = { $path } is a link to a file outside the folder, so it was not read.
skipped-for = { $count } { $reason ->
        [other-number] with another problem's number
        [could-do-harm] that could change files or start programs
        [ignored-by-git] ignored by git
        [virtual-environment] in a virtual environment
       *[other] not like this puzzle
    }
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
end-wrote-too-much = It writes more than { $mib } MiB to files and standard error.
column-solution = Solution
column-problem = Problem
column-verdict = Verdict
column-next = Next
report-title = What the check found
report-tally = { $accepted } of { $all } accepted
report-guesses = * Nothing names the problem, so it is a guess. --problem sets it.
report-see-one = `cogwheel check FILE` gives one solution's whole report, and --verbose all.
report-not-written = the check was stopped, so { $path } was not written
report-written-anyway = { $path } was written with what had been found
report-last-block = Of the note's { $programs } programs, the block at line { $line } was judged, because it is the last.
report-only-block = The block at line { $line } was judged.
report-later-block = The later block at line { $line } does not look like a whole program for this puzzle.
report-cells = Lines are given as cell:line, and every cell is counted.
report-logic-right = Your logic is right: only the input or the output is in the way.
report-unfollowed = Its gears could not be followed: { $why ->
        [TooLong] a run of one move was too long to record
        [NeverHeld] cogwheel did not recognise them in any variable
        [TooFewTurns] too few runs show a variable turning as gears do
       *[NoRecording] this program could not be recorded
    }.
report-accepted = It gave the right answer to all { $runs } inputs.
report-accepted-one = Its answer to this input is right. Other inputs were not tried.
report-input-asked = Your input:
report-input-minimal = A small input that breaks it:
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
report-more-causes = { $count } more can wait; --verbose shows all.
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
repair-taught = One way to write this step, in { $language }:
repair-taught-on-request = If you are stuck, `{ $command }` shows one way.
repair-could-do-harm = No repair was tried: line { $line } could change a file or start a program.
repair-too-large = No repair was tried: the source is too large to search.
repair-stopped = The search for a repair was stopped.
repair-hidden = A small change to { $count ->
        [1] line
       *[other] lines
    } { $lines } makes all the tests pass.
repair-by-yourself = Find what to change on this line.
repair-partial = No whole repair was found, but a change to { $count ->
        [1] line
       *[other] lines
    } { $lines } { $step ->
        [compiling] makes it compile
       *[other] puts the { step-name } right
    }.
repair-part = { $part ->
        [compile-error] the compile error
        [crash] the crash
        [last-input] the last failing input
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
only-a-suspect = { $step } This line is only a suspect.
step-name = { $step }

## The command

error = error
note = note
end-of-input = Type or paste the input, then press { $key } on an empty line.
pasted-differs = case { $case }: the answer under it is { $pasted }, but the right one is { $score }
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
text-legend = Teeth are written clockwise from the top: 0 is N, and 1 is S. A gear's first [bracket] touches the next gear's second. Every contact is read before anything turns.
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
page-right-side = Right
page-your-side = Your program
page-parts-here = This is where your gears first go wrong (ringed in red).
page-score-parts = Your gears are right throughout; only the score differs.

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
output-not-ours = { $path } is not a file as cogwheel wrote it, so it was not overwritten; choose another name, or move or delete the file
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
page-prints = { $copy ->
        [true] The copy prints: { $output }
       *[false] It prints: { $output }
    }
page-prints-nothing = It prints nothing
page-parts-here = { $number ->
        [0] Your gears are wrong before the first move
       *[other] This is where your gears first go wrong
    } (ringed in purple). Gear { $gear } should be "{ $right }", and is "{ $own }".
page-gears-right = No gear is seen to go wrong on this input.{ $blank ->
        [true] {" "}A gear like 00000000 cannot show a wrong turn.
       *[false] {""}
    }
page-unseen = Your program was not seen to finish move { $number }. Its gears are shown faded, as they were before that move.
page-skipped = Your program makes only { $made } of the { $given } moves.
page-source-legend = Blue lines turn a gear in this move, or call a line that does: 2↻ is gear 2, clockwise. Purple marks a wrong gear, or a line that a cause names. The turns of a gear like 00000000 or 01010101 cannot be told, and are not marked.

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
code-methods =
    Choose one, as in `cogwheel code starter`:
      starter    four steps for you to write; the one to start with
      plain      the starter with its steps written, with lists and loops
      list       lists of teeth; recursion lists the turns, which are made afterwards
      ring       the teeth stay in place, and an index marks the top one
      recursive  bit masks; each gear calls its neighbours
      bfs        bit masks; a queue finds the gears that turn
      sweep      bit masks; one loop goes left, and one goes right
    It is Python for boj-14891, unless you add --in java, --in cpp or --problem.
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

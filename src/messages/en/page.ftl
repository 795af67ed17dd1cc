page-not-copied = Not copied. It is selected, so press Ctrl-C

## the web page

web-title = Gear puzzle checker
web-lead = Paste your solution. If it is wrong, you get the input that breaks it, and then as much help as you ask for.
web-statement = The problem, with an example to play
web-rule-gears = Gears stand in a row. Each has eight teeth, and each tooth is a north or a south pole. A gear is written as eight digits, clockwise from the top, with 0 for N and 1 for S. Its tooth at 3 o'clock (index 2) touches the next gear's tooth at 9 o'clock (index 6).
web-rule-moves = A move turns one gear by one tooth. A turning gear turns its neighbour the opposite way if their touching teeth differed before the move, and that neighbour may turn the next. Where the teeth were alike, the turn goes no further.
web-input = Input: { $problem ->
        [boj-15662] the number of gears (1 to { $gears }), a line for each gear from the left, and the number of moves (1 to { $moves }).
        [swea-4013] the number of cases (up to { $cases }). A case has the number of moves (1 to { $moves }), and four gears from the left, with spaces between their teeth.
       *[other] a line for each of the four gears from the left, and the number of moves (1 to { $moves }).
    } Each move follows on its own line: a gear's number, counted from 1, and `1` for clockwise or `-1` for counter-clockwise.
web-output = Output: { $problem ->
        [boj-15662] how many gears have S on top after the last move.
        [swea-4013] a line such as `#1 10` for each case, with its number and its score after the last move. Gears 1 to 4 score 1, 2, 4 and 8 if they have S on top.
       *[other] the score after the last move. Gears 1 to 4 score 1, 2, 4 and 8 if they have S on top.
    }
web-limits = Limits: { $seconds } seconds and { $mib } MiB. Python and JavaScript are given more.
web-example-input = Example input
web-example-output = Its answer
web-14891 = Baekjoon 14891 (four gears)
web-15662 = Baekjoon 15662 (many gears)
web-4013 = SWEA 4013 (many cases)
web-code = Code
web-language = Language
web-program = Your program
web-placeholder = Paste or type your program here.
web-check = Check
web-open = Open a file
web-sample = Try a wrong one
web-keys = Ctrl-Enter checks. Esc and then Tab leaves the editor.
web-own = Try an input of your own
web-own-input = Your input
web-run = Run my program on it
web-explain = Explain the answer
web-idle = The verdict appears here
web-idle-more = Python, C++, C and JavaScript run in this page. A language is downloaded when you first check a program in it.
web-working = starting
web-loading = getting the language ready
web-testing = testing, { $percent }%
web-searching = Looking for a small change that makes it pass…
web-stop = Stop
web-stopped = The check was stopped.
web-failed = The checker itself failed, through no fault of your program. Reload the page and try again.
web-empty = The editor is empty. Paste your program into it first.
web-too-large = This input is too large to play here. `cogwheel explain --moves` shows a part of it.
web-stale = The program has changed since this result. Check it again.
web-no-verdict = No verdict
web-on-input = { $verdict }, on your input
web-step-input = Show an input that it fails
web-step-fault = Show what goes wrong
web-step-look = A closer look
web-step-line = Show where to look
web-step-change = Show the change
web-borrow = Experiment with this input
web-apply = Apply the change
web-check-again = See if it passes now
web-undo = Undo the change
web-no-change = Mend what the steps above show, and check again.
web-command-is-faster = The cogwheel command searches faster.
web-private = Your code stays in this browser. This page belongs to no judge, and its tests are its own.
web-licences = Licences
web-use-command = { $why } On a computer with cogwheel installed, `cogwheel check { $name }` judges it.
web-doubt-language = This page cannot run { $language }.
web-doubt-lacks = The program uses `{ $what }`, which this page cannot run as a judge would.
web-doubt-header = The program needs `#include <{ $header }>`. Some compilers refuse it without that line, so add it and check again.
web-doubt-refused = This page's compiler refuses something that a judge's may take: `{ $said }`.
web-doubt-limit = On a long input the program reaches this browser's limit on time or on recursion, and a judge may allow more.
web-doubt-undefined = What the program does depends on the computer, so a judge may pass it or fail it: `{ $said }`. Mend that first.
web-doubt-broken = The language could not be loaded or run here (`{ $said }`). Check your connection, and try again.

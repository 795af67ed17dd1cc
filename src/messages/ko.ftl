## The command

error = 오류
note = 참고
end-of-input = 입력을 직접 치거나 붙여 넣은 뒤, 빈 줄에서 { $key } 키를 누르세요.
pasted-differs = { $case }번째 케이스: 입력 아래에 적힌 답은 { $pasted }인데, 정답은 { $score }입니다
skipped-count = { $line }번째 줄을 제목으로 보고 건너뛰었기 때문에 boj-14891로 계산합니다. boj-15662의 톱니바퀴 수라면 그 줄에 4만 남기세요
cannot-read = 읽을 수 없습니다: { $path }: { $cause }
cannot-write = 쓸 수 없습니다: { $path }: { $cause }
io-not-found = 그런 파일이나 폴더가 없습니다
io-permission-denied = 권한이 없습니다
io-is-a-folder = 파일이 아니라 폴더입니다
io-not-a-folder = 경로 중간에 폴더가 아닌 것이 있습니다
io-storage-full = 디스크가 가득 찼습니다
io-read-only = 읽기 전용 디스크입니다
gen-exists = { $path } 파일이 이미 있어서 아무것도 쓰지 않았습니다. --out에 다른 폴더를 지정하세요
gen-four-gears = { $problem } 문제의 톱니바퀴는 항상 4개입니다. --gears는 --problem boj-15662와 함께 쓰세요
gen-done = { $problem } 케이스 { $count }개를 { $path }에 저장했습니다

## Input errors

at-line = { $line }번째 줄
fault-io = 읽을 수 없습니다: { $cause }
fault-empty = 입력이 없습니다
fault-token-too-long = 공백 없이 이어진 글자가 너무 깁니다(1 KiB 초과)
fault-tooth = { $gear }번 톱니바퀴: 톱니는 0 또는 1이어야 합니다
fault-tooth-count = { $gear }번 톱니바퀴의 톱니가 { $teeth }개입니다(8개여야 합니다)
fault-gear-in-heading = 톱니바퀴처럼 보이지만, 톱니는 0 또는 1이어야 하고 그 앞에 다른 글자가 올 수 없습니다
counted = { $item ->
        [gears] 톱니바퀴 수
        [cases] 케이스 수
       *[moves] 회전 횟수
    }
fault-gear-as-list = 톱니바퀴가 리스트 모양으로 적혀 있습니다. 대괄호, 쉼표, 따옴표 없이 한 줄에 숫자 8개씩 적으세요
fault-source-code = 입력이 아니라 소스 코드입니다. 풀이를 채점하려면 `cogwheel check`를 쓰세요
fault-case-count-missing = swea-4013 케이스인데 맨 앞의 케이스 수가 빠졌습니다. 첫 줄에 1을 넣으세요
fault-not-a-count = { counted }가 없거나, 0 이상의 정수가 아닙니다
fault-count-out-of-range = { counted }가 너무 { $min ->
        [0] 큽니다
       *[other] 크거나 작습니다
    }({ $min }부터 { $max }까지 가능)
declared = { counted }는 { $declared }인데
fault-too-few = { declared } { $found }개만 나옵니다
fault-too-many = { declared } 그보다 많이 나옵니다
fault-gear-number = 톱니바퀴 번호는 1부터 { $gears }까지입니다
fault-direction = 방향은 1 또는 -1이어야 합니다
fault-half-move = 회전은 톱니바퀴 번호와 방향(1 또는 -1), 두 수로 적어야 합니다
fault-stray = 답도 아니고 다음 케이스의 시작도 아닙니다
fault-train-too-long = 이 풀이법은 톱니바퀴를 { $gears }개까지만 다룹니다. --method auto를 쓰세요
strict-not-ascii = 채점 입력은 BOM 없는 ASCII 문자로만 이루어집니다(--strict)
strict-carriage-return = 채점 입력의 줄 끝은 CR이나 CRLF가 아니라 LF입니다(--strict)
strict-no-final-newline = 채점 입력은 마지막 줄도 줄바꿈으로 끝납니다(--strict)
strict-extra = 채점 입력에는 마지막 회전 뒤에 아무것도 없습니다(--strict)
strict-differs = 채점 입력이라면 이 줄은 정확히 "{ $exact }"입니다(--strict)

## explain

explain-extension = { $path }: 파일 이름으로는 형식을 알 수 없습니다. 확장자를 .txt, .json, .svg, .html 중에서 고르거나 --format을 지정하세요
explain-no-such-case = { $case }번째 케이스가 없습니다. 입력의 케이스는 { $cases }개입니다
explain-no-such-moves = --moves가 범위를 벗어납니다. 케이스 { $case }의 회전은 { $moves }회뿐입니다
explain-too-large = { $format } 형식으로 보기에는 너무 큽니다(톱니바퀴 { $gears }개, 전체 회전 { $moves }회, 톱니바퀴 수 × 회전 횟수 { $states }까지). --case나 --moves로 일부만 고르거나, { $format ->
        [svg] --format html을 쓰세요
        [json] 답만 필요하면 `cogwheel solve`를 쓰세요
       *[other] --format json을 쓰거나, 답만 필요하면 `cogwheel solve`를 쓰세요
    }
explain-working-in-text = --method의 풀이 과정은 text 형식에서만 보여 줍니다
output-is-input = { $path } 파일은 입력으로도 쓰이고 있어서 덮어쓰지 않았습니다. 다른 이름을 지정하세요
output-read-only = { $path } 파일은 읽기 전용이라서 덮어쓰지 않았습니다. 다른 이름을 지정하세요
text-legend = 톱니는 12시부터 시계 방향으로 적으며, 0은 N극, 1은 S극입니다. 2번 인덱스(3시)가 다음 톱니바퀴의 6번 인덱스(9시)와 맞닿으며, 이 둘은 [ ]로 표시합니다. 맞닿은 극은 모두 돌리기 전에 비교합니다.
legend-poles = N은 0, S는 1입니다. ▼는 12시 톱니, 노란색은 직접 돌린 톱니바퀴입니다.
legend-contacts = 테두리 친 두 톱니가 다르면(≠) 회전이 전달되고, 같으면(=) 멈춥니다.
case-title = { $problem } 케이스 { $case }: 톱니바퀴 { $gears }개, 회전 { $moves }회
case-title-part = { $title } 중 { $first }~{ $last }번째
move-title = { $number }번째 회전: { $gear }번을 { $way }으로
clockwise = 시계 방향
counter-clockwise = 반시계 방향
stays = 그대로
driven = { $way } (직접 돌림)
column-gear = 톱니바퀴
column-before = 회전 전
column-turn = 방향
column-after = 회전 후
contact-passes = 극이 달라서 회전이 전달됩니다
contact-stops = 극이 같아서 회전이 멈춥니다
contact-unreached = 회전이 여기까지 오지 않습니다
gap-turns = { $count ->
        [1] { $first }번도 돕니다
        [2] { $first }번과 { $last }번도 돕니다
       *[other] { $first }~{ $last }번도 방향을 번갈아 가며 돕니다
    }
gap-stays = { $count ->
        [1] { $first }번은 그대로입니다
       *[other] { $first }~{ $last }번은 그대로입니다
    }
reason-alone = { $gear }번만 돕니다.
reason-spreads = 맞닿은 극이 달라서 { $count ->
        [2] { $first }번과 { $last }번이
       *[other] { $first }번부터 { $last }번까지
    } 함께 돕니다.
reason-stops = { $left }번과 { $right }번 사이는 둘 다 { $pole }극이라 회전이 멈춥니다.
score-title = 회전을 모두 마친 뒤
score-title-part = { $number }번째 회전을 마친 뒤(아직 남은 회전이 있음)
score-term = 12시가 { $pole }극: { $points }점
score-sum = 점수: { $terms } = { $score }
score-count = 점수: { $score } (톱니바퀴 { $gears }개 중 12시가 S극인 것)
working-title = 풀이 과정, 회전은 (번호,방향)으로 표시:
working-read = { $reversed ->
        [true] 먼저 문자열을 정수로 바꿉니다. 여기서는 0번 인덱스(12시)가 비트 0이라서, 이진수로 쓰면 입력이나 위의 표와 순서가 반대입니다:
       *[false] 먼저 문자열을 정수로 바꿉니다. 0번 인덱스(12시)가 비트 7이라서, 이진수로 쓰면 입력과 똑같습니다:
    }
working-compared = { $left }번과 { $right }번의 맞닿은 극: { $working }
working-searched =
    { $gear }번 처리 후: 탐색 큐 { $queue }  방문 { $visited }
    {"  "}회전 대기 큐 { $turns }
working-listed = 돌릴 목록 { $pending }
working-swept = 왼쪽 반복문은 { $first }번에서, 오른쪽 반복문은 { $last }번에서 끝납니다
working-shifted = { $gear }번을 { $way }으로: gear = { $number }
working-gear = { $gear }번: { $working }
working-top-moved = { $gear }번: 12시 인덱스 { $before } -> { $after }
page-title = 톱니바퀴, 한 회전씩 보기
page-start = { $number ->
        [0] 처음 상태
       *[other] { $number }번째 회전을 마친 뒤
    }
page-start-reason = 회전할 때마다 맞닿은 극을 먼저 모두 비교하고, 그다음에 돌립니다.
page-back = 이전
page-next = 다음
page-play = 재생
page-pause = 멈춤
page-moves = 회전 목록
page-score = 회전 후 점수
page-go-to = 이동할 회전 번호
page-compare = 극 비교
page-turned = 회전 후
page-result = { $count ->
        [1] { $first }번이 한 칸 돌았습니다.
        [2] { $first }번과 { $last }번이 서로 반대 방향으로 한 칸 돌았습니다.
       *[other] { $first }번부터 { $last }번까지 방향을 번갈아 가며 한 칸씩 돌았습니다.
    }
page-score-so-far = 여기서 끝난다면 { $score }점
page-score-before = 회전 전 점수: { $score }
page-scores-after = { $number }번째 회전을 마친 뒤의 점수
page-answer = 정답: { $score }
page-answers = 정답
page-look-at = 톱니바퀴 번호
page-follow = 도는 톱니바퀴 따라가기
page-save = PNG로 저장
page-no-script = 처음 상태의 톱니바퀴입니다. 스크립트가 꺼져 있어서 움직이지 않으니, 스크립트를 허용한 브라우저에서 열어 보세요.
page-pan = 다른 톱니바퀴 보기
page-keys = 키보드(이 상자를 클릭한 뒤): ← 이전, → 다음, Space 재생, Home 처음, End 끝
page-to-table = ↑ 표로 돌아가기
page-copy = 복사
page-copied = 복사됨
page-right-side = 정답
page-your-side = { $copy ->
        [true] 내 프로그램 복사본의 { $variable }
       *[false] 내 프로그램의 { $variable }
    }
page-inferred-side = 출력으로 추정한 모습(직접 관찰한 것은 아님)
page-prints = { $copy ->
        [true] 복사본의 출력: { $output }
       *[false] 출력: { $output }
    }
page-prints-nothing = 출력 없음
page-parts-here = { $number ->
        [0] 첫 회전을 하기 전부터 톱니바퀴가 다릅니다
       *[other] 여기서 처음으로 톱니바퀴가 달라집니다
    }(보라색 테두리). { $gear }번은 "{ $right }"이어야 하는데 "{ $own }"입니다.
page-gears-right = 톱니바퀴는 처음부터 끝까지 맞습니다.
page-unseen = 프로그램이 { $number }번째 회전을 마치는 것을 확인하지 못했습니다. 흐린 톱니바퀴는 그 회전 직전의 상태입니다.
page-skipped = 프로그램이 회전 { $given }회 중 { $made }회만 수행합니다.
page-source-legend = 파란 줄은 이번 회전에서 톱니바퀴를 돌린 줄과 그 줄을 호출한 줄입니다. 2↻는 2번을 시계 방향으로 돌렸다는 뜻입니다. 보라색은 틀린 톱니바퀴와 원인으로 지목된 줄입니다. 00000000이나 01010101 같은 톱니바퀴는 어떻게 돌았는지 알 수 없어 표시하지 않습니다.

## check

check-no-sources = { $path } 안에 C, C++, Java, Python, JavaScript, Rust 파일이 없습니다
check-no-tests = { $path } 안에 .in 파일이 없습니다
check-file-too-large = { $path } 파일이 { $mib } MiB보다 큽니다
check-unknown-language = 지원하는 소스 파일({ $known })이 아닙니다. 그 밖의 프로그램은 `cogwheel check -- 명령`으로 실행하세요
check-input-as-source = { $path } 파일은 소스가 아닙니다. 입력으로 쓰려면 --input { $path } 옵션을 쓰세요
check-input-does-not-suit = { $problem } 문제의 톱니바퀴는 4개인데 --input의 입력은 그렇지 않습니다
check-no-toolchain = { $language } 실행에 필요한 { $tool } 명령을 찾지 못했습니다. 설치하거나 PATH에 추가하세요
check-cannot-run = 실행할 수 없습니다: { $program }: { $cause }
check-visual-studio = Visual Studio만 있다면 거기서 빌드한 뒤 `cogwheel check -- 경로\mine.exe`로 채점하세요
check-broken-toolchain = { $tool } 명령이 빈 { $language } 프로그램도 빌드하지 못합니다. 코드 문제가 아니니 다시 설치하세요
check-compiler-gave-out = { $tool } 명령이 시간이나 메모리가 모자라 끝나지 못해서 채점하지 못했습니다
check-temporary-folder = 임시 폴더를 쓸 수 없습니다: { $path }: { $cause }
check-interrupted = 채점을 중단했습니다
check-nothing-left = 이 문제의 풀이로 보이는 파일이 없어서 아무것도 실행하지 않았습니다.
check-test-skipped = { $path }: 다른 문제의 입력이라서 실행하지 않습니다
check-test-tidied = { $path }: 제목이나 답, 여러 케이스가 섞여 있어서 케이스마다 채점 서버의 형식으로 정리해 실행합니다
check-test-beyond-limits = { $path }: 문제의 제한을 벗어난 입력이라서 맞는 풀이도 틀릴 수 있습니다
check-test-disagrees = { $path }: .out의 답이 `cogwheel solve`의 결과와 다릅니다. 적힌 그대로 채점합니다
progress-compiling = 컴파일 중
progress-testing = 채점 중
progress-diagnosing = 원인을 찾는 중
progress-repairing = 틀린 줄을 찾는 중(Ctrl-C로 중단)
problem-by-default = 문제 번호를 찾지 못했습니다. 다른 문제라면 --problem으로 지정하세요.
problem-by-trial = { $problem } 형식의 입력에 답하므로 그 문제로 채점했습니다.
skipped = 소스 { $count }개는 실행하지 않고 건너뛰었습니다: { $reasons }. --all을 붙이면 모두 실행합니다.
skipped-for = { $reason ->
        [other-number] 다른 문제 번호
        [could-do-harm] 파일을 바꾸거나 프로그램을 실행할 수 있는 파일
        [ignored-by-git] git에서 제외된 파일
        [virtual-environment] 가상 환경 안의 파일
       *[other] 이 문제와 무관해 보이는 파일
    } { $count }개
skipped-language = { $name }: 이 문제의 풀이 같지만 지원하지 않는 언어입니다. `cogwheel check -- 명령`으로 채점하세요.
verdict = { $code ->
        [AC] 맞았습니다
        [WA] 틀렸습니다
        [RE] 런타임 에러
        [TLE] 시간 초과
        [MLE] 메모리 초과
        [OLE] 출력 초과
        [CE] 컴파일 에러
       *[other] 채점하지 못함
    }
end-failed = 오류로 끝납니다({ $status }).
exit-code = 종료 코드 { $code }
exit-crash = { $code }{ $cause ->
        [memory] : 잘못된 메모리에 접근함
        [abort] : 처리하지 않은 예외 등으로 중단됨
        [division] : 0으로 나눔
        [stack] : 스택이 넘침
        [heap] : 할당한 메모리의 범위 밖에 씀
        [library] : 필요한 DLL을 찾지 못함
       *[other] {""}
    }
end-out-of-time = CPU 시간을 { $seconds }초 넘게 씁니다.
end-stalled = { $seconds }초가 지나도록 멈춘 채 기다립니다.
end-out-of-memory = 메모리를 { $mib } MiB 넘게 씁니다.
end-flooded = 1 MiB 넘게 출력합니다.
column-solution = 풀이
column-problem = 문제
column-verdict = 결과
column-next = 다음 할 일
report-title = 채점 결과
report-tally = { $all }개 중 { $accepted }개 통과
report-guesses = * 문제 번호가 없어서 짐작한 문제입니다. --problem으로 지정할 수 있습니다.
report-logic-right = 로직은 맞습니다. 입출력만 고치면 됩니다.
report-accepted = 입력 { $runs }개에 모두 정답을 냈습니다.
report-accepted-one = 이 입력에는 정답을 냅니다. 다른 입력은 채점하지 않았습니다.
report-input-asked = 내 입력:
report-input-minimal = 가장 작은 반례:
report-input = 반례(더 작은 것이 있을 수 있습니다):
report-input-given = 통과하지 못한 입력({ $name }):
report-who = { $count ->
        [0] 내 프로그램
       *[other] { $lines }번째 줄을 정리한 복사본
    }
report-outcome = 정답은 { $expected }입니다. { $who }{ $does ->
        [prints] 의 출력은 { $output }입니다
        [nothing] 은 아무것도 출력하지 않습니다
        [crashes] 은 오류로 끝납니다
        [prints-and-crashes] 은 { $output }까지 출력하고 오류로 끝납니다
       *[is-stopped] 은 제한에 걸립니다
    }.
report-more-causes = … 그 밖의 { $count }개는 --verbose로 볼 수 있습니다.
report-expected = 정답:
report-omitted = … { $lines }줄 생략. --json이나 --report로 볼 수 있습니다 …
report-compiler = 컴파일러 메시지:
report-stderr = { $copy ->
        [true] 복사본의{" "}
       *[false] {""}
    }표준 오류(stderr) 출력:
report-own-prints = 중간 출력까지 포함한 전체 출력:
report-other-input = { $line ->
        [0] {""}
       *[other] { $line }번째 줄의 문제가 드러나는{" "}
    }다른 입력:
report-moves = { $case ->
        [0] {""}
       *[other] 케이스 { $case }의{" "}
    }올바른 과정{ $cut ->
        [true] (마지막 부분)
       *[false] {""}
    }:
repair-out-of-time = { $seconds }초 안에 간단한 수정을 찾지 못했습니다.
repair-exhausted = 간단한 수정을 찾지 못했습니다.
repair-could-do-harm = { $line }번째 줄이 파일을 바꾸거나 프로그램을 실행할 수 있어서 수정은 시도하지 않았습니다.
repair-too-large = 소스가 너무 커서 수정은 시도하지 않았습니다.
repair-hidden = { $lines }번째 줄을 { $count ->
        [1] {""}
       *[other] 함께{" "}
    }조금 고치면 테스트를 모두 통과합니다.
repair-by-yourself = 이 줄에서 고칠 곳을 찾아보세요.
repair-partial = 전부 고치지는 못했습니다. { $lines }번째 줄을 { $count ->
        [1] {""}
       *[other] 함께{" "}
    }고치면 { $parts }만 해결됩니다.
repair-part = { $part ->
        [crash] 런타임 에러
        [input-output] 입출력
        [scoring] 점수 계산
        [turning] 톱니바퀴 하나 돌리기
        [spreading] 회전 전달
        [between-moves] 연속된 회전
       *[between-cases] 연속된 케이스
    }
parting-right = { $case ->
        [0] {""}
       *[other] 케이스 { $case },{" "}
    }{ $number }번째 회전 후 정답:
parting-yours = 내 { $variable }{ $from ->
        [0] {""}
       *[other] ({ $from }~{ $to }번)
    }:
next = 다음 할 일: { $step }

## Causes: what was seen, and then the step to take

on-another-input = (다른 입력)
on-another-move = ({ $gear }번을 돌리는 다른 입력)
in-move = ({ $number }번째 회전)
values = { $stay ->
        [true] 이 값이 바뀌지 않습니다:
       *[false] 이때의 값:
    } { $values }
only-when = { $gear ->
        [0] {""}
       *[other] { $gear }번을{" "}
    }{ $way ->
        [0] {""}
        [1] 시계 방향으로{" "}
       *[other] 반시계 방향으로{" "}
    }돌릴 때만 나타났습니다.
cause-compile-error =
    컴파일되지 않습니다{ $error ->
        [none] .
       *[other] : { $error }
    }
    이 오류부터 고치세요.
cause-source-encoding =
    파일이 UTF-8이 아니어서(CP949일 수 있습니다) 코드 속 한글을 읽을 수 없습니다.
    파일을 UTF-8로 저장하세요.
cause-invisible-character =
    이 줄에 보이지 않는 문자({ $code })가 있습니다. 블로그에서 복사한 코드에 흔합니다.
    이 줄의 공백을 지우고 다시 입력하세요.
cause-no-main =
    프로그램이 시작되는 곳이 없습니다. `main`이 없거나 함수를 호출하지 않습니다.
    프로그램의 시작점을 만드세요.
cause-missing-module =
    찾을 수 없습니다: `{ $name }`. 채점에는 이 파일 하나와 표준 라이브러리만 쓰입니다.
    코드를 모두 이 파일에 넣으세요.
cause-other-problem =
    이 문제가 아니라 { $problem } 형식의 입력에 답합니다.
    --problem { $problem } 옵션으로 채점하고 그 문제에 제출하세요.
cause-reads-file =
    여기서 파일을 열지만, 채점 서버는 표준 입력으로 입력을 줍니다.{ $error ->
        [none] {""}
       *[other] {" "}오류가 납니다: { $error }
    }
    파일 대신 표준 입력을 읽으세요.
cause-input-ignored =
    입력을 전혀 읽지 않아서, 톱니바퀴가 달라도 같은 답을 냅니다.
    톱니바퀴와 회전을 표준 입력에서 읽으세요.
cause-crash =
    { $error ->
        [none] { $ending }
       *[other] 오류가 납니다: { $error }
    }
    이 오류를 고치세요.
cause-recursion-depth =
    재귀가 너무 깊어져서 스택이 넘칩니다.
    호출이 멈추지 않는 이유를 찾으세요.
cause-recursion-limit =
    회전은 톱니바퀴 1,000개까지 이어질 수 있어서 재귀 깊이 제한을 넘습니다.
    맨 위에 `{ $call }` 호출을 넣으세요.
cause-endless-loop =
    이 반복문에서 빠져나오지 못합니다.
    조건에 쓰인 값이 매번 바뀌게 하세요.
cause-over-limit =
    { $ending }
    { $limit ->
        [waiting] 기다리게 하는 코드를 지우세요.
        [memory] 무엇이 계속 커지는지 찾으세요.
        [output] 멈추지 않는 출력을 찾으세요.
       *[time] 끝나지 않는 반복문을 찾으세요.
    }
cause-too-slow =
    { $ending } 크기가 큰 입력입니다.
    매번 전체를 복사하는 것 같은 불필요한 작업을 찾으세요.
cause-writes-file =
    여기서 답을 파일로 보내지만, 채점 서버는 표준 출력을 읽습니다.
    파일 대신 표준 출력으로 내보내세요.
cause-no-score =
    점수를 출력하지 않습니다.
    마지막에 점수를 출력하세요.
cause-debug-output =
    { $count ->
        [0] 답이 아닌 내용도 출력합니다.
        [1] 이 줄은 답이 아닌 내용을 출력합니다.
       *[other] { $lines }번째 줄은 답이 아닌 내용을 출력합니다.
    }
    { $count ->
        [0] 답만 출력하세요.
        [1] 이 출력을 지우세요.
       *[other] 이 출력들을 지우세요.
    }
cause-words-with-answer =
    이 줄은 답 말고 다른 내용도 함께 출력합니다.
    답만 출력하세요.
cause-misspelt =
    답은 `{ $answer }`인데 `{ $printed }`처럼 출력합니다.
    답을 정수 그대로 출력하세요.
cause-case-prefix =
    SWEA에서는 `#1 10`처럼 1부터 세는 케이스 번호와 점수를 함께 출력해야 합니다.
    답 앞에 #1, #2처럼 케이스 번호를 붙이세요.
cause-missing-newline =
    케이스의 답이 한 줄에 붙어 나옵니다.
    케이스마다 줄을 바꿔 출력하세요.
cause-after-answer =
    답을 출력한 뒤에 정상적으로 끝나지 않습니다{ $error ->
        [none] .
       *[other] : { $error }
    }
    마지막 답을 출력한 뒤 바로 끝내세요.
cause-answer-in-loop =
    이 줄이 반복문 안에서 실행되어 점수가 여러 번 출력됩니다.
    이 출력을 반복문이 끝난 뒤로 옮기세요.
cause-answer-skipped =
    이 줄이 점수를 출력하는데, 입력에 따라 실행되지 않습니다.
    이 출력을 항상 실행되는 곳으로 옮기세요.
cause-repair =
    { $wrapped ->
        [true] 입출력을 정리하고{" "}
       *[false] {""}
    }이렇게 고치면 테스트 { $tests }개를 모두 통과합니다.
    보여 드린 대로 고치세요.
cause-teeth-misread =
    { $gear }번 톱니바퀴는 톱니 8개({ $given })인데, 이 줄을 지나면 `{ $value }`입니다.
    톱니를 하나씩, 정확히 8개 읽으세요.
cause-teeth-damaged =
    { $gear }번이 여기서 { $before }에서 { $after }처럼 바뀌는데, 돌려서는 나올 수 없는 모양입니다.
    돌릴 때 톱니 8개와 순서가 그대로 남게 하세요.
cause-moves-skipped =
    이 반복문은 회전 { $given }회 중 { $made }회만 처리합니다.
    회전 횟수만큼 반복하게 하세요.
cause-wrong-gear-driven =
    { $driven }번을 돌려야 하는데 대신 { $gear }번이 돕니다.
    톱니바퀴 번호를 확인하세요. 입력은 1부터 셉니다.
cause-wrong-turn =
    { $gear }번은 { $expected ->
        [1] 시계 방향으로 돌아야
        [0] 가만히 있어야
       *[other] 반시계 방향으로 돌아야
    } 하는데, { $line ->
        [0] {""}
       *[other] { $line }번째 줄에서{" "}
    }{ $actual ->
        [1] 시계 방향으로 돕니다
        [0] 돌지 않습니다
       *[other] 반시계 방향으로 돕니다
    }.
    { $expected ->
        [0] { $gear }번이 돌게 되는 조건을 확인하세요.
       *[other] { $actual ->
            [0] { $gear }번이 돌지 못하는 이유를 확인하세요.
           *[other] { $gear }번에 주는 방향을 확인하세요.
        }
    }
cause-dead-branch =
    { $gear }번이 돌아야 하는데 돌지 않고, 넣어 본 어떤 입력도 이 조건을 지나가지 못합니다.
    이 조건과 그 아래 줄들을 확인하세요.
cause-past-still-gear =
    회전 전달이 멈추지 않습니다. 바로 앞 톱니바퀴가 가만히 있는데 { $gear }번이 돕니다.
    같은 극을 처음 만나면 반복문을 끝내세요(break).
cause-round-the-end =
    양 끝이 이어진 것처럼, 반대쪽 끝의 톱니바퀴를 따라 { $gear }번이 돕니다.
    줄의 끝에서는 전달을 멈추세요.
cause-same-way =
    { $gear }번이 자기를 돌린 톱니바퀴와 같은 방향으로 돕니다.
    옆 톱니바퀴에는 반대 방향을 넘겨주세요.
cause-turned-twice =
    여기를 거쳐 { $gear }번이 한 번의 회전에 두 번 이상 돕니다.
    회전을 되돌려 보내지 말고 한 번씩만 돌리세요.
cause-compared-after-turning =
    여기서 { $inner }번을 돌린 뒤에 { $line }번째 줄에서 { $gear }번과 비교합니다.
    맞닿은 극을 먼저 모두 비교한 뒤에 돌리세요.
cause-score-wrong =
    내 톱니바퀴의 마지막 상태는 { $own }점인데 { $printed }점을 출력합니다.
    어느 톱니를 보고 몇 점을 주는지 확인하세요.
cause-scored-every-move =
    회전할 때마다 점수를 더합니다. 마지막 상태는 { $own }점인데 { $printed }점을 출력합니다.
    점수는 회전을 모두 마친 뒤 한 번만 더하세요.
cause-long-drift =
    { $gear }번이 한쪽으로 { $steps }칸 돌면 틀리고, 같은 횟수라도 제자리 근처를 오가면 맞습니다.
    인덱스는 0~7로 되돌리고, 시프트한 값은 0xFF로 자르세요.
cause-undefined-behaviour =
    검사 옵션을 켜고 빌드하니 문제가 발견됩니다: { $fault }
    이 줄의 인덱스와 값을 확인하세요.
cause-unstable-output =
    같은 입력인데 출력이 달라졌습니다.
    초기화하지 않은 변수나 배열 범위 밖 읽기를 찾으세요.
cause-unexplained =
    이 실패에 대해 더 알아낸 것이 없습니다.
    위 입력으로 프로그램을 따라가 보세요.
cause-java-main-class =
    제출할 때는 `package` 줄이 없어야 하고, 클래스는 `public class { $class }` 형태여야 합니다.
    제출하기 전에 이 줄을 고치세요.
cause-judge-refuses =
    채점 서버가 받지 않는다고 알려진 코드입니다: `{ $name }`
    제출하기 전에 다른 방법으로 바꾸세요.
mend-mistake = 이 실수를 고치세요: { $name }.

## A stage that is wrong, where nothing more is known

stage-input-output =
    톱니가 모두 0인 입력에도 답을 내지 못합니다.
    입력을 읽고 답을 출력하는 부분을 확인하세요.
stage-scoring =
    회전해도 12시 톱니가 바뀌지 않는 입력에서도 틀립니다.
    톱니를 읽고 점수를 더하는 부분을 확인하세요.
stage-turning =
    직접 돌린 톱니바퀴만 도는 입력에서도 틀립니다.
    회전을 읽고 톱니바퀴 하나를 돌리는 부분을 확인하세요.
stage-spreading =
    옆 톱니바퀴에 따라 답이 달라지는 입력에서 틀립니다.
    비교하는 톱니와 옆 톱니바퀴가 도는 조건을 확인하세요.
stage-between-moves =
    찾아낸 가장 작은 반례에도 회전이 여러 번 필요합니다.
    앞 회전의 값이 다음 회전에 남는지 확인하세요.
stage-between-cases =
    찾아낸 가장 작은 반례에도 케이스가 여러 개 필요합니다.
    앞 케이스의 값이 다음 케이스에 남는지 확인하세요.

## Mistakes' names

name-turns-before-comparing = 비교하기 전에 돌림
name-neighbours-turn-early = 옆 톱니바퀴를 너무 일찍 돌림
name-spreads-one-gear = 한 칸만 전달함
name-passes-still-gear = 멈춘 톱니바퀴를 건너뜀
name-stale-directions = 방향 배열을 초기화하지 않음
name-visited-not-reset = 방문 표시를 초기화하지 않음
name-left-scan-keeps-direction = 왼쪽에서 쓴 방향을 이어 씀
name-right-scan-keeps-direction = 오른쪽에서 쓴 방향을 이어 씀
name-smeared-shift = 톱니를 덮어쓰며 옮김
name-unmasked-shift = 시프트 뒤 마스킹 빠짐
name-same-direction = 모두 같은 방향으로 돌림
name-no-alternation = 방향을 번갈아 바꾸지 않음
name-direction-reversed = 시계·반시계 방향이 바뀜
name-equal-poles-turn = 극이 같을 때 돌림
name-contacts-swapped = 2번과 6번 인덱스가 바뀜
name-contacts-off-by-one = 맞닿는 인덱스가 하나씩 밀림
name-contacts-read-once = 맞닿은 극을 한 번만 비교함
name-moves-ignored = 회전이 반영되지 않음
name-weights-reversed = 점수 순서가 반대임
name-weights-linear = 점수를 1, 2, 3, 4로 줌
name-counts-gears = 개수만 셈
name-scores-north = N극에 점수를 줌

## Mistakes: what the program does, and then how to think about it

mistake-turns-before-comparing =
    톱니바퀴를 만나자마자 돌려서, 다음 비교에서 이미 돌아간 톱니를 보게 됩니다.
    회전은 한꺼번에 일어납니다. 돌리기 전의 톱니로 모든 방향을 먼저 정하고, 그다음에 돌리세요.
mistake-neighbours-turn-early =
    직접 돌리는 톱니바퀴는 마지막에 돌지만, 나머지는 다음 톱니바퀴와 비교하기 전에 먼저 돌아갑니다.
    비교에는 항상 회전 전의 톱니를 써야 합니다. 방향을 모두 정한 뒤에 돌리세요.
mistake-spreads-one-gear =
    바로 옆 톱니바퀴까지만 돌아갑니다.
    따라 도는 톱니바퀴도 자기 옆을 돌립니다. 같은 극을 만나거나 끝에 닿을 때까지 계속 전달하세요.
mistake-passes-still-gear =
    돌지 않는 톱니바퀴를 건너뛰고 그 너머의 톱니바퀴를 돌립니다.
    멈춰 있는 톱니바퀴는 아무것도 돌리지 못합니다. 같은 극을 처음 만난 곳에서 그쪽 반복문을 끝내세요(break).
mistake-stale-directions =
    이전 회전에서 정한 방향이 남아 있어서, 이번에 돌지 않아야 할 톱니바퀴가 지난번처럼 또 돕니다.
    회전을 시작할 때마다 방향 배열을 0으로 초기화하세요.
mistake-visited-not-reset =
    한 번 돈 톱니바퀴는 다시는 따라 돌지 않습니다.
    방문 표시는 회전 1회 동안만 유효합니다. 회전을 시작할 때마다 초기화하세요.
mistake-left-scan-keeps-direction =
    왼쪽으로 전달하면서 뒤집은 방향 변수를 오른쪽으로 전달할 때 그대로 이어 씁니다.
    양쪽 모두 직접 돌린 톱니바퀴에서 출발합니다. 각각 원래 방향의 복사본으로 시작하세요.
mistake-right-scan-keeps-direction =
    오른쪽으로 전달하면서 뒤집은 방향 변수를 왼쪽으로 전달할 때 그대로 이어 씁니다.
    양쪽 모두 직접 돌린 톱니바퀴에서 출발합니다. 각각 원래 방향의 복사본으로 시작하세요.
mistake-smeared-shift =
    시계 방향으로 돌릴 때 앞에서부터 제자리에 복사해서, 12시 톱니가 나머지를 모두 덮어씁니다.
    7번 인덱스를 따로 저장한 뒤, 6번을 7번으로, 5번을 6번으로 옮기는 식으로 뒤에서부터 복사하세요.
mistake-unmasked-shift =
    왼쪽 시프트 결과를 8비트로 자르지 않습니다. 밀려난 톱니가 정수의 부호 비트까지 올라갔다가 오른쪽 시프트 때 되돌아옵니다.
    시프트할 때마다 결과를 0xFF로 마스킹하세요.
mistake-same-direction =
    도는 톱니바퀴가 모두 같은 방향으로 돕니다.
    맞닿은 톱니바퀴는 서로 반대로 돕니다. 한 칸 옆으로 갈 때마다 방향을 뒤집으세요.
mistake-no-alternation =
    따라 도는 톱니바퀴가 모두 직접 돌린 것의 반대 방향으로 돕니다.
    기준은 직접 돌린 톱니바퀴가 아니라 바로 옆 톱니바퀴입니다. 한 칸 갈 때마다 방향을 다시 뒤집으세요.
mistake-direction-reversed =
    두 방향이 서로 바뀌어, 1일 때 반시계 방향으로 돕니다.
    1은 시계 방향이고, 맨 뒤 톱니가 맨 앞으로 옵니다. 10101111은 11010111이 됩니다.
mistake-equal-poles-turn =
    극이 같을 때 회전을 전달하고, 다를 때 멈춥니다.
    조건이 반대입니다. 맞닿은 극이 서로 다를 때 옆 톱니바퀴가 돕니다.
mistake-contacts-swapped =
    왼쪽 톱니바퀴의 6번 인덱스(9시)와 오른쪽 톱니바퀴의 2번 인덱스(3시)를 비교합니다.
    맞닿는 것은 그 반대쪽입니다. 왼쪽 톱니바퀴의 2번 인덱스(3시)와 오른쪽 톱니바퀴의 6번 인덱스(9시)를 비교하세요.
mistake-contacts-off-by-one =
    3번 인덱스와 7번 인덱스를 비교합니다.
    맞닿는 것은 세 번째와 일곱 번째 톱니지만, 0부터 세면 2번 인덱스(3시)와 6번 인덱스(9시)입니다.
mistake-contacts-read-once =
    맞닿은 극을 첫 회전 전에 한 번만 비교하고 그 결과를 계속 씁니다.
    돌고 나면 맞닿는 톱니가 바뀝니다. 회전할 때마다 새로 비교하세요.
mistake-moves-ignored =
    톱니바퀴가 전혀 바뀌지 않아서 처음 상태의 점수가 나옵니다.
    회전 코드가 실제로 호출되는지, 복사본이 아니라 원본을 바꾸는지 확인하세요.
mistake-weights-reversed =
    점수를 8, 4, 2, 1 순서로 줍니다.
    1번 톱니바퀴의 점수가 가장 작습니다. 왼쪽부터 1, 2, 4, 8점입니다.
mistake-weights-linear =
    점수를 1, 2, 3, 4로 줍니다.
    점수는 두 배씩 커집니다. 왼쪽부터 1, 2, 4, 8점입니다.
mistake-counts-gears =
    모든 톱니바퀴에 1점씩 줍니다.
    개수를 세는 것은 boj-15662입니다. 이 문제는 왼쪽부터 1, 2, 4, 8점입니다.
mistake-scores-north =
    0번 인덱스(12시)가 0일 때 점수를 줍니다.
    0은 N극이라 점수가 없습니다. 12시 톱니가 1(S극)일 때 점수를 주세요.

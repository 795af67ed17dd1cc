## The command

error = 오류
note = 참고
end-of-input = 입력을 직접 치거나 붙여 넣은 뒤, 빈 줄에서 { $key } 키를 누르세요.
pasted-differs = { $case }번째 케이스: 입력 아래에 적힌 답은 { $pasted }인데, 정답은 { $score }입니다
cannot-read = 읽을 수 없습니다: { $path }: { $cause }
cannot-write = 쓸 수 없습니다: { $path }: { $cause }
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
explain-too-large = { $format } 형식으로 보기에는 너무 큽니다(톱니바퀴 { $gears }개, 전체 회전 { $moves }번, 톱니바퀴 수 × 회전 횟수 { $states }까지). --case로 케이스 하나만 고르거나, { $format ->
        [svg] --format html을 쓰세요
        [json] 답만 필요하면 `cogwheel solve`를 쓰세요
       *[other] --format json을 쓰거나, 답만 필요하면 `cogwheel solve`를 쓰세요
    }
explain-working-in-text = --method의 풀이 과정은 text 형식에서만 보여 줍니다
output-is-input = { $path } 파일은 입력으로도 쓰이고 있어서 덮어쓰지 않았습니다. 다른 이름을 지정하세요
text-legend = 톱니는 12시부터 시계 방향으로 적으며, 0은 N극, 1은 S극입니다. 각 톱니바퀴의 첫 번째 [괄호]가 다음 톱니바퀴의 두 번째 [괄호]와 맞닿습니다. 맞닿은 극은 모두 돌리기 전에 비교합니다.
legend-poles = N은 0, S는 1입니다. ▼는 12시 톱니, 노란색은 직접 돌린 톱니바퀴입니다.
legend-contacts = ≠ 극이 다르면 회전이 전달되고, = 극이 같으면 멈춥니다.
case-title = { $problem } 케이스 { $case }: 톱니바퀴 { $gears }개, 회전 { $moves }번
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
       *[other] { $first }~{ $last }번도 방향을 번갈아 가며 돕니다
    }
gap-stays = { $count ->
        [1] { $first }번은 그대로입니다
       *[other] { $first }~{ $last }번은 그대로입니다
    }
reason-alone = { $gear }번만 돕니다.
reason-spreads = 맞닿은 극이 달라서 { $first }번부터 { $last }번까지 함께 돕니다.
reason-stops = { $left }번과 { $right }번 사이는 둘 다 { $pole }극이라 회전이 멈춥니다.
score-title = 회전을 모두 마친 뒤
score-term = 12시가 { $pole }극: { $points }점
score-sum = 점수: { $terms } = { $score }
score-count = 점수: { $score } (톱니바퀴 { $gears }개 중 12시가 S극인 것)
score-plain = 점수: { $score }
working-title = 풀이 과정, 회전은 (번호,방향)으로 표시:
working-compared = { $left }번과 { $right }번의 맞닿은 극: { $xor }
working-searched =
    { $gear }번 처리 후: 탐색 큐 { $queue }  방문 { $visited }
    {"  "}회전 대기 큐 { $turns }
working-listed = 돌릴 목록 { $pending }
working-swept = 왼쪽 반복문은 { $first }번에서, 오른쪽 반복문은 { $last }번에서 끝납니다
working-shifted = { $gear }번: { $shift }  밀려난 { $bit }: 비트 { $from } -> 비트 { $to }
working-copied = { $gear }번: { $change }
working-top-moved = { $gear }번: 12시 인덱스 { $before } -> { $after }
page-title = 톱니바퀴, 한 회전씩 보기
page-start = 처음 상태
page-start-reason = 회전할 때마다 맞닿은 극을 먼저 모두 비교하고, 그다음에 돌립니다.
page-back = 이전
page-next = 다음
page-play = 재생
page-pause = 멈춤
page-moves = 회전 목록
page-score = 점수
page-pan = 다른 톱니바퀴 보기
page-keys = 키보드: ← 이전, → 다음, Space 재생, Home 처음, End 끝
page-right-side = 정답
page-your-side = 내 프로그램
page-parts-here = 여기서 처음으로 톱니바퀴가 달라집니다(빨간 테두리).
page-score-parts = 톱니바퀴는 끝까지 맞고, 점수 계산만 다릅니다.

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
output-not-ours = { $path } 파일은 cogwheel이 만든 것이 아니거나 그 뒤에 수정되어서 덮어쓰지 않았습니다. 다른 이름을 지정하거나, 파일을 옮기거나 지우세요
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
page-prints = { $copy ->
        [true] 복사본의 출력: { $output }
       *[false] 출력: { $output }
    }
page-prints-nothing = 출력 없음
page-parts-here = { $number ->
        [0] 첫 회전을 하기 전부터 톱니바퀴가 다릅니다
       *[other] 여기서 처음으로 톱니바퀴가 달라집니다
    }(보라색 테두리). { $gear }번은 "{ $right }"이어야 하는데 "{ $own }"입니다.
page-gears-right = 이 입력에서는 틀린 톱니바퀴가 보이지 않습니다.{ $blank ->
        [true] {" "}00000000 같은 톱니바퀴는 잘못 돌아도 드러나지 않습니다.
       *[false] {""}
    }
page-unseen = 프로그램이 { $number }번째 회전을 마치는 것을 확인하지 못했습니다. 흐린 톱니바퀴는 그 회전 직전의 상태입니다.
page-skipped = 프로그램이 회전 { $given }회 중 { $made }회만 수행합니다.
page-source-legend = 파란 줄은 이번 회전에서 톱니바퀴를 돌린 줄과 그 줄을 호출한 줄입니다. 2↻는 2번을 시계 방향으로 돌렸다는 뜻입니다. 보라색은 틀린 톱니바퀴와 원인으로 지목된 줄입니다. 00000000이나 01010101 같은 톱니바퀴는 어떻게 돌았는지 알 수 없어 표시하지 않습니다.

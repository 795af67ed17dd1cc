page-not-copied = 복사하지 못했습니다. 선택해 두었으니 Ctrl-C를 누르세요

## the web page

web-title = 톱니바퀴 풀이 채점기
web-lead = 풀이를 붙여 넣어 보세요. 틀렸다면 반례를 찾아 주고, 원하는 만큼만 힌트를 보여 드립니다.
web-statement = 문제 설명과 움직이는 예제
web-rule-gears = 톱니바퀴가 한 줄로 놓여 있습니다. 톱니는 여덟 개씩이고, 각각 N극이거나 S극입니다. 톱니바퀴는 12시부터 시계 방향으로 숫자 여덟 개로 적으며, 0은 N극, 1은 S극입니다. 3시 톱니(인덱스 2)는 오른쪽 톱니바퀴의 9시 톱니(인덱스 6)와 맞닿아 있습니다.
web-rule-moves = 한 번의 회전은 톱니바퀴 하나를 한 칸 돌립니다. 돌기 전에 맞닿은 두 톱니의 극이 달랐다면 옆 톱니바퀴는 반대 방향으로 돌고, 그 옆으로도 같은 식으로 이어집니다. 극이 같았다면 회전은 거기서 멈춥니다.
web-input = 입력: { $problem ->
        [boj-15662] 톱니바퀴의 수(1~{ $gears }), 왼쪽부터 한 줄에 하나씩 톱니바퀴, 회전 횟수(1~{ $moves })가 차례로 주어집니다.
        [swea-4013] 먼저 케이스의 수(최대 { $cases })가 주어집니다. 케이스마다 회전 횟수(1~{ $moves })와 톱니바퀴 네 개가 왼쪽부터 주어지며, 톱니 사이에는 공백이 있습니다.
       *[other] 톱니바퀴 네 개가 왼쪽부터 한 줄에 하나씩 주어지고, 다음 줄에 회전 횟수(1~{ $moves })가 주어집니다.
    } 이어서 회전마다 한 줄에 톱니바퀴 번호(1부터)와 방향이 주어집니다. `1`은 시계 방향, `-1`은 반시계 방향입니다.
web-output = 출력: { $problem ->
        [boj-15662] 모든 회전이 끝난 뒤 12시 톱니가 S극인 톱니바퀴의 수를 출력합니다.
        [swea-4013] 케이스마다 `#1 10`처럼 케이스 번호와 마지막 점수를 출력합니다. 1~4번 톱니바퀴는 12시 톱니가 S극이면 각각 1, 2, 4, 8점입니다.
       *[other] 모든 회전이 끝난 뒤의 점수를 출력합니다. 1~4번 톱니바퀴는 12시 톱니가 S극이면 각각 1, 2, 4, 8점입니다.
    }
web-limits = 제한: { $seconds }초, { $mib } MiB입니다. Python과 JavaScript는 더 넉넉합니다.
web-example-input = 예제 입력
web-example-output = 예제 정답
web-14891 = 백준 14891 (톱니바퀴 4개)
web-15662 = 백준 15662 (톱니바퀴 여러 개)
web-4013 = SWEA 4013 (케이스 여러 개)
web-code = 코드
web-language = 언어
web-program = 내 프로그램
web-placeholder = 여기에 코드를 붙여 넣거나 입력하세요.
web-check = 채점하기
web-open = 파일 열기
web-sample = 틀린 풀이로 체험하기
web-keys = Ctrl-Enter로 채점합니다. 편집기에서 나가려면 Esc, Tab을 차례로 누르세요.
web-own = 직접 만든 입력으로 해 보기
web-own-input = 내 입력
web-run = 내 프로그램 실행
web-explain = 정답 과정 보기
web-idle = 채점 결과가 여기에 나옵니다
web-idle-more = Python, C++, C, JavaScript는 이 페이지에서 바로 실행됩니다. 언어별 실행 환경은 처음 채점할 때 내려받습니다.
web-working = 시작하는 중
web-loading = 실행 환경을 준비하는 중
web-testing = 채점 중 { $percent }%
web-searching = 조금만 고쳐서 통과할 방법을 찾고 있습니다…
web-stop = 중단
web-stopped = 채점을 중단했습니다.
web-failed = 채점기에 오류가 생겼습니다. 내 코드의 잘못은 아닙니다. 페이지를 새로 고친 뒤 다시 해 보세요.
web-empty = 편집기가 비어 있습니다. 먼저 코드를 붙여 넣으세요.
web-too-large = 입력이 너무 커서 여기서는 재생할 수 없습니다. `cogwheel explain --moves`로 일부만 볼 수 있습니다.
web-stale = 이 결과가 나온 뒤에 코드가 바뀌었습니다. 다시 채점해 보세요.
web-no-verdict = 판정 없음
web-on-input = { $verdict } (내 입력 기준)
web-step-input = 반례 보기
web-step-fault = 무엇이 잘못됐는지 보기
web-step-look = 자세히 보기
web-step-line = 어디를 고칠지 보기
web-step-change = 고친 코드 보기
web-borrow = 이 입력으로 실험하기
web-apply = 내 코드에 적용
web-check-again = 다시 채점
web-undo = 적용 취소
web-no-change = 위에서 본 부분부터 고친 뒤 다시 채점해 보세요.
web-command-is-faster = cogwheel 명령은 더 빠르게 찾습니다.
web-private = 코드는 이 브라우저 밖으로 나가지 않습니다. 이 페이지는 어느 채점 사이트와도 관계가 없으며, 테스트도 직접 만든 것입니다.
web-licences = 라이선스
web-use-command = { $why } cogwheel을 설치한 컴퓨터에서는 `cogwheel check { $name }` 명령으로 채점할 수 있습니다.
web-doubt-language = 이 페이지에서는 { $language } 코드를 실행할 수 없습니다.
web-doubt-lacks = 코드에 쓰인 `{ $what }` 부분은 이 페이지에서 채점 사이트와 똑같이 실행할 수 없습니다.
web-doubt-header = `#include <{ $header }>` 줄이 빠졌습니다. 컴파일러에 따라 컴파일 에러가 나므로, 추가한 뒤 다시 채점하세요.
web-doubt-refused = 채점 사이트에서는 될 수도 있는 코드를 이 페이지의 컴파일러가 받아들이지 않습니다: `{ $said }`.
web-doubt-limit = 긴 입력에서 이 브라우저의 시간 제한이나 재귀 한도에 걸렸습니다. 채점 사이트에서는 통과할 수도 있습니다.
web-doubt-undefined = 컴퓨터마다 결과가 달라지는 코드여서, 채점 사이트에서는 맞을 수도 틀릴 수도 있습니다: `{ $said }`. 이것부터 고치세요.
web-doubt-broken = 실행 환경을 불러오거나 실행하지 못했습니다(`{ $said }`). 인터넷 연결을 확인하고 다시 해 보세요.

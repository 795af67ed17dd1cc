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
    언제나 처음 상태의 점수가 나옵니다.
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

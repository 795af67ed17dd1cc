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
code-methods =
    `cogwheel code starter`처럼 하나를 고르세요.
      starter    네 단계를 직접 채우는 뼈대 코드. 처음이라면 이것부터
      plain      뼈대 코드의 네 단계를 리스트와 반복문으로 채운 풀이
      list       돌릴 톱니바퀴를 재귀로 목록에 모은 뒤 한꺼번에 돌립니다
      ring       톱니는 그대로 두고 12시 방향의 인덱스만 옮깁니다
      recursive  비트마스크. 톱니바퀴마다 이웃을 재귀로 부릅니다
      bfs        비트마스크. 돌아갈 톱니바퀴를 큐로 찾습니다
      sweep      비트마스크. 왼쪽과 오른쪽을 반복문으로 한 번씩 훑습니다
    기본은 Python과 boj-14891입니다. 언어는 --in java나 --in cpp로, 문제는 --problem으로 바꿉니다.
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

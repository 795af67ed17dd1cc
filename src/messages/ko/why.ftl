
## The rule of the puzzle, or the trap of the language, behind a kind of edit. Each is true of any program.

why-assign-or-compare = `=`는 값을 넣고, `==`는 두 값을 비교합니다.
why-equals = `==`는 같은 객체인지를, `equals`는 값을 비교합니다.
why-gear-count = 톱니바퀴 수는 입력으로 주어지며, 늘 4개는 아닙니다.
why-counted-from-one = 입력은 톱니바퀴를 1부터, 배열은 0부터 셉니다.
why-alternate = 이웃끼리는 반대로 돌므로 한 칸마다 방향이 바뀝니다.
why-character = 문자 '1'과 숫자 1은 서로 다른 값입니다.
why-power = 점수는 왼쪽부터 1, 2, 4, 8로 2의 거듭제곱입니다.
why-xor = `^`는 거듭제곱이 아니라 XOR입니다.
why-precedence = 괄호가 없으면 `+`를 `<<`보다 먼저, `<<`를 `&`보다 먼저 계산합니다.
why-braces = 중괄호가 없으면 들여쓰기와 상관없이 `if`나 반복문에는 한 문장만 딸립니다.
why-both-branches = 앞의 조건이 참이면 `else if`(`elif`)의 조건은 검사하지 않습니다.
why-unset = 함수 안에서 선언한 변수는 저절로 0이 되지 않습니다.
why-spelling = 이름은 정의한 철자 그대로 써야 합니다.
why-import = 라이브러리의 이름은 쓰기 전에 먼저 불러와야 합니다.
why-contact = 왼쪽 톱니바퀴의 2번 톱니가 오른쪽의 6번과 맞닿습니다.
why-shared-list = 제대로 복사하지 않으면 한 리스트를 함께 쓰게 됩니다.
why-static = `static` 필드는 그 클래스의 모든 객체가 함께 쓰는 변수 하나입니다.
why-static-local = 함수 안의 `static` 변수는 호출이 끝나도 값이 남아 다음 호출로 이어집니다.
why-by-place = 값이 같은 톱니가 여럿이므로, 뺄 톱니는 위치로 지정해야 합니다.
why-flag = `bool`로 바꾸면 0이 아닌 수는 모두 `true`라서, 1도 -1도 `true`가 됩니다.
why-default-value = 매개변수의 기본값은 한 번만 만들어지고, 그것을 쓰는 모든 호출이 공유합니다.
why-global = `global`이 없으면, 함수 안에서 값을 넣은 이름은 그 함수만의 새 변수가 됩니다.
why-come-round = 끝을 넘어간 인덱스는 반대쪽 끝으로 돌아와야 합니다.
why-tests-swapped = 조건은 왼쪽부터 검사하고, 거짓이 나오면 거기서 멈춥니다.
why-stray-semicolon = 잘못 찍은 `;`가 조건문이나 반복문을 끝내 버립니다.
why-falls-through = `break`가 없으면 다음 case까지 이어서 실행됩니다.
why-saved-tooth = 끝의 톱니는 먼저 저장해 두지 않으면 밀 때 덮어써집니다.
why-bytes = 크기는 바이트 단위이며, 배열 전체의 크기여야 합니다.
why-remainder = 음의 홀수를 2로 나눈 나머지는 1이 아니라 -1입니다.
why-by-reference = `&`가 없으면 복사본만 바뀌고 원본은 그대로입니다.
why-no-way-back = 회전을 전해 준 톱니바퀴에 다시 되돌려 주면 안 됩니다.
why-line-ends = 채점 서버의 입력은 줄이 `\n`으로만 끝나서 `\r\n`으로는 나뉘지 않습니다.

## What the runs show of one edit

reason-effect = { $line }번째 줄{ $passed ->
        [true] 이 넘기는
       *[false] 을 지나면
    } `{ $name }` 값이 `{ $own }`인데, 고치면 `{ $right }`입니다.
reason-values = { $line }번째 줄을 고치면 `{ $values }`일 때의 동작이 달라집니다.
reason-setting = { $elsewhere ->
        [true] { $alone ->
            [true] (다른 입력){" "}
           *[false] (다른 입력, 나머지는 고친 상태){" "}
        }
       *[false] { $alone ->
            [true] {""}
           *[false] (나머지는 고친 상태){" "}
        }
    }{ $seen }

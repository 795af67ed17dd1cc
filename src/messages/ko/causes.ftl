## Causes: what was seen, and then the step to take

on-another-input = (다른 입력)
on-another-move = ({ $gear }번을 돌리는 다른 입력)
in-move = ({ $number }번째 회전)
values = { $stay ->
        [true] 이 값이 바뀌지 않습니다:
       *[false] 이때의 값:
    } { $values }
suspects = { $count ->
        [1] 이 줄이 의심됩니다:
       *[other] 다음 줄이 의심됩니다:
    }
write-step = { $step ->
        [reading] 입력에서 톱니바퀴와 회전을 읽어 저장하세요.
        [turning] 회전마다 해당 톱니바퀴를 돌리고, 그 결과를 저장하세요.
        [spreading] 맞닿은 톱니를 비교해서 어느 톱니바퀴가 어느 방향으로 도는지 구하세요.
       *[scoring] 회전을 모두 마친 뒤 12시 톱니로 점수를 계산해 출력하세요.
    }
hint-shadowed = 여기서 호출하는 것은 함수가 아니라 변수입니다. 함수와 이름이 같다면 변수 이름을 바꾸세요.
hint-undefined = 이름의 철자를 확인하고, 이 줄에서 쓸 수 있도록 위쪽에 정의하세요.
cause-compile-error =
    컴파일되지 않습니다{ $error ->
        [none] .
       *[other] : { $error }
    }
    { $hint ->
        [taken] 이 파일이나 표준 라이브러리에서 이미 쓰는 이름입니다. 다른 이름으로 바꾸세요.
        [throws] 이 메서드와 이 메서드를 부르는 메서드의 `(…)` 뒤에 `throws Exception`을 붙이세요.
        [void] 이 호출은 값을 돌려주지 않습니다. 호출은 따로 하고, 값은 다른 방법으로 얻으세요.
        [length] 길이는 배열이면 `length`, 문자열이면 `length()`, 리스트면 `size()`로 구합니다.
        [unindexed] `list`, `queue`, `stack`에는 `[]`가 없습니다. `[]`를 쓸 수 있는 `deque`로 바꾸세요.
        [get] `get(i)`는 `List`에만 있습니다. 덱이나 큐는 `LinkedList`로 선언하고, 배열은 `[i]`로 읽으세요.
        [return] 여기서 끝나는 메서드가 값을 돌려주지 않고 끝날 수 있습니다. 모든 경우에 `return`이 있게 하세요.
        [static] 이 줄에서 쓰는 메서드나 필드, 내부 클래스의 선언 앞에 `static`을 붙이세요.
        [foreign] 파이썬에서는 `else if`, `&&`, `||`, `++` 대신 `elif`, `and`, `or`, `+= 1`을 씁니다.
        [empty] 이 블록에 들어갈 문장을 들여쓰세요. 아직 쓰지 않았다면 우선 `pass`를 넣어 두세요.
        [shadowed] { hint-shadowed }
        [undefined] { hint-undefined }
       *[none] 이 오류부터 고치세요.
    }
cause-missing-header =
    컴파일되지 않습니다. `{ $name }` 헤더를 포함하지 않고 그 안의 이름을 씁니다.
    맨 위에 `#include { $name }` 줄을 넣으세요.
cause-unused-import =
    `{ $name }` 모듈을 찾을 수 없고, 이 줄에서 가져오는 것은 쓰이지도 않습니다.
    이 import를 지우세요.
cause-stores-nothing =
    이 줄에서 `{ $name }`에 `None`을 넣고, 그 때문에 { $line }번째 줄에서 오류가 납니다.
    여기서 호출한 것은 값을 돌려주지 않습니다. 직접 만든 함수라면 `return`을 넣고, `append` 같은 메서드라면 대입하지 말고 호출만 하세요.
cause-reads-empty-rest =
    `nextInt()` 다음의 이 `nextLine()`은 그 줄에 남은 빈 문자열만 읽고, 그 때문에 { $line }번째 줄에서 오류가 납니다.
    `nextInt()`와 `next()`로만 읽으세요.
cause-unfinished =
    { $step ->
        [turning] 어떤 톱니바퀴도 돌지 않습니다. 회전 전후의 `{ $gears }` 값이 같습니다.
        [spreading] 직접 돌린 톱니바퀴는 돌지만, 옆 톱니바퀴는 한 번도 돌지 않습니다.
       *[scoring] { $wrapped ->
            [true] 출력하는 내용 중에 점수가 없습니다.
           *[false] 아직 점수를 출력하는 코드가 없습니다.
        }
    }
    { write-step }
cause-stub =
    프로그램이 여기까지 오지만, 이 부분은 아직 비어 있습니다.
    { write-step }
cause-blanks =
    { $lines }번째 줄의 빈칸{ $count ->
        [1] 을
       *[other] 들을
    } 아직 채우지 않았습니다.
    `___` 자리에 코드를 써 넣으세요.
cause-teeth-as-number =
    이 줄은 톱니 8개를 하나의 수로 읽습니다. 읽은 직후의 값은 `{ $value }`입니다.
    톱니바퀴를 문자열로 읽고 한 글자씩 꺼내세요.
cause-loses-zeros =
    이 줄은 1로 시작하는 톱니바퀴는 저장하지만, 0으로 시작하면 온전히 남기지 못합니다.
    톱니바퀴를 문자열로 읽으세요. 수로 읽으면 앞의 0이 사라집니다.
cause-shared-teeth =
    `{ $gears }`의 톱니바퀴들이 톱니를 함께 씁니다. { $line }번째 줄에서 하나에 넣은 톱니가 모든 톱니바퀴에 들어갑니다.
    { $hint ->
        [static] 톱니바퀴마다 따로 갖도록, 이 필드에서 `static`을 지우세요.
       *[none] 반복문이나 생성자에서 톱니바퀴마다 리스트를 새로 만드세요.
    }
cause-turns-a-copy =
    이 줄을 지나면 돌린 톱니가 `{ $name }`에 있을 뿐, `{ $gears }`에는 반영되지 않습니다.
    { $line ->
        [0] 돌린 톱니를 `{ $gears }`에 다시 저장하세요.
       *[other] { $line }번째 줄의 매개변수 `{ $name }`에는 복사본이 들어옵니다. 참조로 넘기거나, 돌린 값을 반환해서 저장하세요.
    }
cause-drops-result =
    어떤 톱니바퀴도 돌지 않습니다. 이 줄은 `{ $name }` 함수가 돌려준 값을 버립니다.
    돌려받은 값을 그 톱니바퀴에 다시 저장하세요.
cause-score-of-characters =
    내 톱니바퀴의 마지막 상태로 계산하면 { $own }점인데 { $printed }점을 출력합니다. { $line }번째 줄은 톱니를 문자로 저장합니다: `{ $value }`
    문자 '1'(코드 49)은 숫자 1과 다릅니다. 톱니를 어떻게 비교하는지 확인하세요.
cause-source-encoding =
    파일이 UTF-8이 아니어서(CP949일 수 있습니다) 코드 속 한글을 읽을 수 없습니다.
    파일을 UTF-8로 저장하세요.
cause-invisible-character =
    이 줄에 보이지 않는 문자({ $code })가 있습니다. 블로그에서 복사한 코드에 흔합니다.
    이 줄의 공백을 지우고 다시 입력하세요.
cause-no-main =
    프로그램이 시작되는 곳이 없습니다. { $language ->
        [Java] 채점 서버에서는 `public static void main(String[] args)`가 있어야 합니다.
       *[other] `main`이 없거나 함수를 호출하지 않습니다.
    }
    프로그램의 시작점을 만드세요.
cause-newer-java =
    이 컴퓨터의 Java로는 컴파일되지만, 백준의 Java 11로는 컴파일되지 않습니다{ $error ->
        [none] .
       *[other] : { $error }
    }
    Java 11에 있는 기능으로 바꿔 쓰세요.
cause-clang-refuses =
    이 컴퓨터의 컴파일러(Clang)는 크기가 변수인 배열의 초기화를 허용하지 않습니다. 채점 서버의 g++는 허용합니다.
    여기서 검사하려면 배열의 크기를 상수로 바꾸세요.
cause-missing-module =
    찾을 수 없습니다: `{ $name }`. 채점에는 이 파일 하나와 표준 라이브러리만 쓰입니다.
    코드를 모두 이 파일에 넣으세요.
cause-other-problem =
    이 문제가 아니라 { $problem } 형식의 입력에 답합니다.
    --problem { $problem } 옵션으로 채점하고 그 문제에 제출하세요.
cause-blocked =
    다른 파일이나 네트워크, 다른 프로세스에 접근하려다 차단되었습니다.
    표준 입력과 표준 출력만 쓰세요.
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
    { $hint ->
        [remainder] 음수의 나머지는 음수입니다. 8을 더한 뒤에 나머지를 구하세요.
        [index] 범위를 벗어난 인덱스를 찾고, { $line ->
            [0] 그 값이 정해지는 곳
           *[other] 그 인덱스를 통과시킨 { $line }번째 줄
        }을 확인하세요.
        [reading] 이 줄이 읽으려는 것과 실제로 받는 입력 줄을 비교해 보세요.
        [blank] 줄바꿈이나 공백은 숫자로 바꿀 수 없습니다. `.strip()`이나 `.split()`으로 먼저 없애세요.
        [null] 이 줄에서 쓰기 전에 `new`로 객체를 만드세요.
        [shadowed] { hint-shadowed }
        [undefined] { hint-undefined }
        [global] 함수 안에서 값을 대입하는 이름은 그 함수의 지역 변수입니다. 바깥의 변수를 쓰려는 것이면 함수 안에 `global`로 선언하세요.
        [fixed-string] 문자열은 제자리에서 바꿀 수 없습니다. 리스트나 deque로 만들거나, 새 문자열을 만드세요.
        [text] 숫자가 와야 할 자리에 문자열이 왔습니다. `int(…)`로 바꾸세요.
        [nothing] 여기서 쓰는 값이 `None`입니다. 쓰기 전에 검사하거나, 값을 넣었어야 할 곳을 찾으세요.
        [uncalled] 함수를 호출하지 않고 이름만 썼습니다. 이름 뒤에 `(…)`를 붙이세요.
       *[none] 이 줄에서 쓰는 값이 어디에서 왔고 왜 맞지 않는지 찾아보세요.
    }
cause-recursion-depth =
    재귀가 너무 깊어져서 스택이 넘칩니다.
    호출이 멈추지 않는 이유를 찾으세요.
cause-recursion-limit =
    회전은 톱니바퀴 1,000개까지 이어질 수 있어서 재귀 깊이 제한을 넘습니다.
    맨 위에 `{ $call }` 호출을 넣으세요.
cause-endless-loop =
    이 반복문에서 빠져나오지 못합니다.
    조건이 계속 참인 이유를 찾으세요. 값을 바꾸는 문장이나 `break`, 방문 표시가 빠졌을 수 있습니다.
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
    { $answer } 같은 답을 `{ $printed }`처럼 출력하는데, 채점 서버는 이것을 틀린 답으로 봅니다.
    { $hint ->
        [joined] `+`는 문자열을 만나면 더하지 않고 이어 붙입니다. 점수의 모든 항을 수로 만드세요.
       *[none] 답을 정수 그대로 출력하세요.
    }
cause-as-character =
    답을 숫자로 출력하지 않고, 그 값을 코드로 하는 문자 하나를 출력합니다.
    숫자를 문자열로 바꾼 뒤에 출력하세요.
cause-case-prefix =
    SWEA에서는 `#1 10`처럼 1부터 세는 케이스 번호와 점수를 함께 출력해야 합니다.
    `#`과 1부터 센 케이스 번호를 붙여 쓰고, 한 칸 띄운 뒤 점수를 출력하세요.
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
        [true] 위의 입출력 문제를 해결하고{" "}
       *[false] {""}
    }이렇게 고치면 테스트 { $tests }개를 모두 통과합니다.
    { $count ->
        [1] 보여 드린 대로 고치세요.
       *[other] 보여 드린 곳을 모두 고치세요.
    }
cause-teeth-misread =
    { $gear }번 톱니바퀴는 톱니 8개({ $given })인데, 이 줄을 지나면 `{ $value }`입니다.
    { $hint ->
        [zeros] 톱니바퀴를 문자열로 읽으세요. 수로 읽으면 앞의 0이 사라집니다.
       *[none] 톱니바퀴마다 공백이나 줄바꿈 없이 톱니 8개만 따로따로 읽으세요.
    }
cause-teeth-out-of-step =
    이 줄을 실행하면 `{ $value }`인데, { $gear }번 톱니바퀴는 { $given }입니다.
    { $hint ->
        [backwards] 12시 톱니가 7번 자리에 들어갑니다. 톱니를 읽은 순서대로 넣거나, 모든 인덱스를 그 끝에서부터 세세요.
       *[none] 이 줄과 그 앞에서 읽는 것을 입력의 순서, 공백, 줄바꿈과 비교해 보세요.
    }
cause-left-from-last-case =
    뒤 케이스에서 입력은 { $given }인데 내 { $gear }번 톱니바퀴는 { $own } 상태로 시작합니다.
    케이스를 시작할 때마다 앞 케이스가 `{ $gears }`에 남긴 값을 지우세요.
cause-direction-as-text =
    이 줄은 방향을 `{ $value }`처럼 문자열로 두는데, { $line }번째 줄은 그것을 숫자와 비교합니다.
    방향을 읽을 때 숫자로 바꾸세요.
cause-direction-unread =
    회전이 한 번인 입력에서, 회전 방향을 담은 변수가 보이지 않고 톱니바퀴도 주어진 방향대로 돌지 않습니다.
    회전 명령을 입력의 몇째 줄에서 읽는지, 1과 -1을 모두 온전히 읽는지 확인하세요.
cause-ninth-bit =
    톱니는 8개인데, 돌리고 나면 비트가 8개보다 많아집니다: `{ $value }`.
    시프트한 뒤에 `& 0xFF`로 8비트만 남기세요.
cause-teeth-damaged =
    { $gear }번이 { $before }에서 { $after }처럼 바뀌는데, 돌려서는 나올 수 없는 모양입니다.
    돌릴 때 톱니 8개와 순서가 그대로 남게 하세요.
cause-moves-skipped =
    이 반복문은 회전 { $given }회 중 { $made }회만 처리합니다.
    회전 횟수만큼 반복하게 하세요.
cause-loop-never-runs =
    어떤 톱니바퀴도 돌지 않고, 이 반복문의 본문은 한 번도 실행되지 않습니다.
    회전 횟수를 읽는 부분과 이 반복문의 조건을 확인하세요.
cause-turns-outside-moves =
    톱니바퀴가 이 반복문 안에서 도는데, 회전이 { $given }회인 입력에서 이 반복문은 { $made }번만 돕니다.
    회전 횟수만큼 도는 반복문 안에서 톱니바퀴를 돌리세요.
cause-wrong-gear-driven =
    { $driven }번을 돌려야 하는데 대신 { $gear }번이 돕니다.
    { $hint ->
        [digits] 톱니바퀴 번호는 여러 자리일 수 있으니, 수 전체를 읽으세요.
       *[none] 톱니바퀴 번호를 확인하세요. 입력은 1부터 셉니다.
    }
check-turn = { $expected ->
        [0] { $gear }번이 돌게 되는 조건을 확인하세요.
       *[other] { $actual ->
            [0] { $gear }번이 돌지 못하는 이유를 확인하세요.
           *[other] { $gear }번에 주는 방향을 확인하세요.
        }
    }
cause-wrong-turn =
    { $gear }번은 { $expected ->
        [1] 시계 방향으로 돌아야
        [0] 가만히 있어야
       *[other] 반시계 방향으로 돌아야
    } 하는데, { $actual ->
        [1] 시계 방향으로 돕니다
        [0] 돌지 않습니다
       *[other] 반시계 방향으로 돕니다
    }.{ $uncleared ->
        [none] {""}
       *[other] {" "}이 회전을 시작할 때 `{ $uncleared }`에 앞 회전의 값이 남아 있습니다.
    }
    { $uncleared ->
        [none] { check-turn }
       *[other] 회전을 시작할 때마다 `{ $uncleared }` 변수를 새로 만들거나 비우세요.
    }
cause-spread-falls-short =
    { $gear }번이 돌아야 하는데 돌지 않습니다. 테스트한 모든 입력에서 { $side ->
        [1] 오른쪽
       *[other] 왼쪽
    }으로는 회전이 { $reach ->
        [none] 한 번도 전달되지 않습니다
        [neighbour] 바로 옆까지만 전달됩니다
       *[other] { $gear }번까지 전달되지 않습니다
    }.
    같은 극을 만나거나 맨 끝 톱니바퀴에 닿을 때까지 한 칸씩 회전을 전달하세요.
cause-past-still-gear =
    회전 전달이 멈추지 않습니다. 바로 앞 톱니바퀴가 가만히 있는데 { $gear }번이 돕니다.
    같은 극을 처음 만나면 거기서 전달을 멈추세요(반복문이라면 break).
cause-round-the-end =
    양 끝이 이어진 것처럼, 반대쪽 끝의 톱니바퀴를 따라 { $gear }번이 돕니다.
    줄의 끝에서는 전달을 멈추세요.{ $language ->
        [Python] {" "}파이썬에서 인덱스 -1은 마지막 톱니바퀴입니다.
       *[other] {""}
    }
cause-turned-twice =
    { $gear }번이 한 번의 회전에 두 번 이상 돕니다.
    회전을 되돌려 보내지 말고 한 번씩만 돌리세요.
cause-falls-through =
    이 `case`에 `break`가 없어서 다음 `case`까지 실행되고, { $gear }번이 잘못 돕니다.
    이 `case`가 끝나는 { $line }번째 줄에 `break`를 넣으세요.
cause-compared-after-turning =
    { $copy ->
        [none] 여기서 { $inner }번을 돌린 뒤에 { $line }번째 줄에서 { $gear }번과 비교합니다.
       *[other] `{ $copy }` 변수는 `{ $gears }` 변수와 톱니를 공유합니다. 그래서 { $line }번째 줄에서 비교할 때는 { $inner }번이 이미 돌아 있습니다.
    }
    { $copy ->
        [none] 맞닿은 극을 먼저 모두 비교한 뒤에 돌리세요.
       *[other] 톱니바퀴마다 톱니를 복사하세요. 바깥 리스트만 복사하면 안쪽은 공유됩니다.
    }
cause-score-wrong =
    내 톱니바퀴의 마지막 상태로 계산하면 { $own }점인데 { $printed }점을 출력합니다.
    어느 톱니를 보고 몇 점을 주는지 확인하세요.
cause-scored-every-move =
    회전할 때마다 점수를 더합니다. 마지막 상태로 계산하면 { $own }점인데 { $printed }점을 출력합니다.
    점수는 회전을 모두 마친 뒤 한 번만 더하세요.
cause-score-from-last-case =
    뒤 케이스의 톱니바퀴는 { $own }점인데, 앞 케이스의 점수를 더한 { $printed }점을 출력합니다.
    케이스를 시작할 때마다 점수를 0으로 되돌리세요.
cause-long-drift =
    찾아낸 가장 작은 반례에서 { $gear }번이 한쪽으로 { $steps }칸 돕니다.
    인덱스는 0~7로 되돌리고, 시프트한 값은 0xFF로 자르세요.
cause-undefined-behaviour =
    검사 옵션을 켜고 빌드하니 문제가 발견됩니다: { $fault }
    { $hint ->
        [remainder] 이 인덱스가 음수가 되는 곳을 찾으세요. 나머지 연산 때문이라면 8을 더한 뒤에 나머지를 구하세요.
        [room] 배열의 크기를 확인하세요. 톱니 8개를 문자열로 읽으려면 끝의 `\0`까지 9칸이 필요합니다.
       *[none] 이 줄의 인덱스와 값을 확인하세요.
    }
cause-unstable-output =
    같은 입력인데 출력이 달라졌습니다.
    초기화하지 않은 변수나 배열 범위 밖 읽기를 찾으세요.
cause-unexplained =
    이 실패에 대해 더 알아낸 것이 없습니다.
    틀리는 입력으로 프로그램을 손으로 따라가 보세요.
cause-java-main-class =
    제출할 때는 `package` 줄이 없어야 하고, 클래스는 `public class { $class }` 형태여야 합니다.
    제출하기 전에 이 줄을 고치세요.
cause-judge-refuses =
    채점 서버가 받지 않는다고 알려진 코드입니다: `{ $name }`
    제출하기 전에 다른 방법으로 바꾸세요.
mend-mistake = 이 실수를 고치세요: { $name }.
common-mistake = 흔한 실수입니다({ $in_page ->
        [true] 이 페이지의 ‘{ web-mistakes }’ 중
       *[false] docs/mistakes.ko.md의
    } `{ $id }`).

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

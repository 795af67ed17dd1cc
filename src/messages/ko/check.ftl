## check

check-no-sources = { $path } 안에 C, C++, Java, Python, JavaScript, Rust 프로그램이 없습니다
check-no-tests = { $path } 안에 .in 파일이 없습니다
check-file-too-large = { $path } 파일이 { $mib } MiB보다 큽니다
check-program-too-large = 프로그램이 { $kib } KiB보다 큽니다. 풀이라고 보기에는 너무 깁니다
check-unknown-language = 지원하는 소스 파일({ $known })이 아닙니다. 그 밖의 프로그램은 `cogwheel check -- 명령`으로 실행하세요
check-block-language = 풀이({ $line }번째 줄의 블록)가 지원하지 않는 언어입니다. `cogwheel check -- 명령`으로 채점하세요
check-no-program = 채점할 수 있는 완성된 프로그램이 없습니다(노트라면 입력을 읽고 답을 출력하는 코드 블록이 있어야 합니다)
check-broken-notebook = 주피터 노트북 형식이 아닙니다: { $cause }
check-tests-is-a-file = --tests에는 이름.in, 이름.out 쌍이 든 폴더를 지정해야 하는데 파일을 지정했습니다({ $path }). 입력 하나만 채점하려면 --input을 쓰세요
check-input-as-source = { $path } 파일은 소스가 아닙니다. 입력으로 쓰려면 --input { $path } 옵션을 쓰세요
check-input-does-not-suit = { $problem } 문제의 톱니바퀴는 4개인데 --input의 입력은 그렇지 않습니다
check-no-toolchain = { $language } 실행에 필요한 { $tool } 명령을 찾지 못했습니다. 설치하거나 PATH에 추가하세요
check-cannot-run = 실행할 수 없습니다: { $program }: { $cause }
check-visual-studio = Visual Studio만 있다면 거기서 빌드한 뒤 `cogwheel check -- 경로\mine.exe`로 채점하세요
check-broken-toolchain = { $tool } 명령이 빈 { $language } 프로그램도 빌드하지 못합니다. 코드 문제가 아니니 다시 설치하세요
check-compiler-gave-out = { $tool } 명령이 시간이나 메모리가 모자라 끝나지 못해서 채점하지 못했습니다
check-temporary-folder = 임시 폴더를 쓸 수 없습니다: { $path }: { $cause }
check-not-confined = 이 시스템에서는 { $language } 프로그램을 격리할 수 없어서 실행하지 않았습니다. 작성자를 믿을 수 있다면 --trust를 붙이세요
check-interrupted = 채점을 중단했습니다
check-nothing-left = 이 문제의 풀이로 보이는 파일이 없어서 아무것도 실행하지 않았습니다.
check-test-skipped = { $path }: 다른 문제의 입력이라서 실행하지 않습니다
check-test-tidied = { $path }: 제목이나 답, 여러 케이스가 섞여 있어서 케이스마다 채점 서버의 형식으로 정리해 실행합니다
check-test-beyond-limits = { $path }: 문제의 제한을 벗어난 입력이라서 맞는 풀이도 틀릴 수 있습니다
check-test-disagrees = { $path }: .out의 답이 `cogwheel solve`의 결과와 다릅니다. 적힌 그대로 채점합니다
watch-one-file = --watch에는 이미 있는 소스 파일 하나를 지정하세요. --input도 파일이어야 합니다
watch-heading = { $path } 파일을 저장할 때마다 채점합니다. 끝내려면 Ctrl-C를 누르세요.
watch-mended = 이번 저장으로 해결된 것: { $parts }
progress-compiling = 컴파일 중
progress-testing = 채점 중
progress-diagnosing = 원인을 찾는 중
progress-repairing = 고칠 방법을 찾는 중(Ctrl-C로 중단)
problem-by-default = 다른 문제의 풀이라면 --problem으로 지정하세요.
problem-by-trial = { $problem } 형식의 입력에 답하므로 그 문제로 채점했습니다.
skipped = 소스 { $count }개는 실행하지 않고 건너뛰었습니다: { $reasons }. --all을 붙이면 모두 실행합니다.
skipped-link = { $path }: 폴더 밖의 파일을 가리키는 링크라서 읽지 않았습니다.
skipped-for = { $reason ->
        [other-number] 다른 문제 번호
        [could-do-harm] 파일을 바꾸거나 프로그램을 실행할 수 있는 파일
        [ignored-by-git] git에서 제외된 파일
        [virtual-environment] 가상 환경 안의 파일
       *[other] 이 문제와 무관해 보이는 파일
    } { $count }개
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
end-wrote-too-much = 파일과 표준 에러에 { $mib } MiB 넘게 씁니다.
column-solution = 풀이
column-problem = 문제
column-verdict = 결과
column-next = 다음 할 일
report-title = 채점 결과
report-tally = { $all }개 중 { $accepted }개 통과
report-guesses = * 문제 번호가 없어서 짐작한 문제입니다. --problem으로 지정할 수 있습니다.
report-see-one = 한 사람의 자세한 결과는 `cogwheel check 파일`로, 전체는 --verbose로 보세요.
report-not-written = 채점을 중단해서 { $path } 파일은 저장하지 않았습니다
report-written-anyway = 지금까지 찾은 내용으로 { $path } 파일을 저장했습니다
report-last-block = 노트의 프로그램 { $programs }개 중 마지막 것({ $line }번째 줄의 블록)을 최종 풀이로 보고 채점했습니다.
report-only-block = { $line }번째 줄의 블록을 채점했습니다.
report-later-block = 그 뒤 { $line }번째 줄의 블록은 이 문제의 완성된 풀이로 보이지 않습니다.
report-cells = 줄 번호는 셀:줄로 적습니다. 셀은 종류와 상관없이 위에서부터 셉니다.
report-logic-right = 로직은 맞습니다. 입출력만 고치면 됩니다.
report-unfollowed = 톱니바퀴를 따라가지는 못했습니다. { $why ->
        [TooLong] 회전 한 번짜리 실행이 너무 길어서 끝까지 기록하지 못했습니다
        [NeverHeld] cogwheel이 어느 변수에서도 톱니바퀴를 알아보지 못했습니다
        [TooFewTurns] 톱니바퀴처럼 도는 변수를 충분히 확인하지 못했습니다
       *[NoRecording] 이 프로그램은 실행 과정을 기록할 수 없었습니다
    }.
report-accepted = 입력 { $runs }개에 모두 정답을 냈습니다.
report-accepted-one = 이 입력에는 정답을 냅니다. 다른 입력은 채점하지 않았습니다.
report-input-asked = 내 입력:
report-input-minimal = 작은 반례:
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
report-more-causes = 나머지 { $count }개는 나중에 고쳐도 됩니다. --verbose로 모두 볼 수 있습니다.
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
repair-taught = 이 단계의 예시({ $language }):
repair-taught-on-request = 막히면 `{ $command }` 명령으로 예시를 볼 수 있습니다.
repair-could-do-harm = { $line }번째 줄이 파일을 바꾸거나 프로그램을 실행할 수 있어서 수정은 시도하지 않았습니다.
repair-too-large = 소스가 너무 커서 수정은 시도하지 않았습니다.
repair-stopped = 수정 찾기를 중단했습니다.
repair-hidden = { $lines }번째 줄을 { $count ->
        [1] {""}
       *[other] 함께{" "}
    }조금 고치면 테스트를 모두 통과합니다.
repair-by-yourself = 이 줄에서 고칠 곳을 찾아보세요.
repair-partial = 전부 고치지는 못했지만, { $lines }번째 줄을 { $count ->
        [1] {""}
       *[other] 함께{" "}
    }고치면 { $step ->
        [compiling] 컴파일됩니다
       *[other] { step-name } 단계는 맞게 됩니다
    }.
repair-part = { $part ->
        [compile-error] 컴파일 에러
        [crash] 런타임 에러
        [last-input] 직전의 반례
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
only-a-suspect = { $step } 이 줄이 원인이 아닐 수도 있습니다.
step-name = { $step ->
        [reading] 읽기
        [turning] 돌리기
        [spreading] 전달하기
       *[scoring] 점수 계산
    }

# import sys
# sys.stdin = open("sample_input.txt", "r")

T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    order = [list(map(int, input().split())) for _ in range(K)]

    for no, dr in order:
        no -= 1
        # 1. 일단 선택한 자석 돌리고
        if dr == 1:
            arr[no] = arr[no][7:] + arr[no][:7]
        else:
            arr[no] = arr[no][1:] + arr[no][:1]
        # 2. 양옆 자석 확인
        for nx in (no - 1, no + 1):
            if 0 <= nx < 4:
                if arr[no][2] != arr[nx][6]:
                    if dr == 1:
                        arr[nx] = arr[nx][1:] + arr[nx][:1]
                    else:
                        arr[nx] = arr[nx][7:] + arr[nx][:7]

    res = 0
    for i in range(4):
        if arr[i][0]:
            res += 2 ^ i
    print('#{} {}'.format(test_case, res))

import sys
sys.stdin = open("4013_input.txt")


def work(idx, d, side):
    l, r = arr[idx][6], arr[idx][2]
    arr[idx] = arr[idx][-d:] + arr[idx][:-d]
    if side <= 0 and idx > 1 and arr[idx-1][2] != l:
        work(idx-1, -d, -1)
    if side >= 0 and idx < 4 and arr[idx+1][6] != r:
        work(idx+1, -d, 1)


T = int(input())
for tc in range(1, T+1):
    K = int(input())    # 회전 횟수
    arr = [[]] + [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        num, d = map(int, input().split())
        work(num, d, 0)

    result = arr[1][0] + arr[2][0]*2 + arr[3][0]*4 + arr[4][0]*8
    print(f'#{tc} {result}')

# import sys
# sys.stdin = open('input.txt')

def cw(lst):
    return [lst[-1]] + lst[:-1]

def ccw(lst):
    return lst[1:] + [lst[0]]

T = int(input())
for tc in range(1, T+1):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]
    turn = [0] * 4

    for no, d in info:
        no -= 1
        turn[no] = d
        # 오른쪽 자석들
        for i in range(no, 3):
            if arr[i][2] == arr[i+1][6]:
                break
            turn[i+1] = -turn[i]
        # 왼쪽 자석들
        for i in range(no, -1, -1):
            if arr[i][6] == arr[i-1][2]:
                break
            turn[i-1] = -turn[i]

        for i in range(4):
            if turn[i] == 1:
                arr[i] = cw(arr[i])
            elif turn[i] == -1:
                arr[i] = ccw(arr[i])

    result = arr[0][0] + arr[1][0]*2 + arr[2][0]*4 + arr[3][0]*8
    print('#', tc, result)

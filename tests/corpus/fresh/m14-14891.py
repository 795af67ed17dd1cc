from collections import deque

def solution(wheel, cmds):
    for start, direct in cmds:
        start = start - 1
        origin = wheel.copy()  # 회전 전 상태 저장
        wheel[start].rotate(direct)

        # <- 방향
        now = direct
        for i in reversed(range(start)):
            if origin[i][2] == origin[i+1][-2]:
                break
            now = -now
            wheel[i].rotate(now)

        # -> 방향
        for i in range(start+1, 4):
            if origin[i-1][2] == origin[i][-2]:
                break
            now = -now
            wheel[i].rotate(now)

    answer = 0
    for w, point in zip(wheel, (1, 2, 4, 8)):
        answer += point if w[0] == '1' else 0
    return answer


wheel = [deque(input()) for _ in range(4)]
cmds = [list(map(int, input().split())) for _ in range(int(input()))]
print(solution(wheel, cmds))

'''
10101111
01111101
11001110
00000010
2
3 -1
1 1
'''

import sys
from collections import deque

def solution():
    t = int(sys.stdin.readline())
    wheels = {}
    for i in range(1, t + 1):
        wheels[i] = deque(sys.stdin.readline().strip())

    for _ in range(int(sys.stdin.readline())):
        target, direction = map(int, sys.stdin.readline().split())
        todo = [[target, direction]]

        # 1. 왼쪽으로 쭉
        now = target
        while now > 1 and wheels[now][6] != wheels[now - 1][2]:
            now -= 1
            direction = -direction
            todo.append([now, direction])

        # 2. 오른쪽으로 쭉
        now = target
        while now < t and wheels[now][2] != wheels[now + 1][6]:
            now += 1
            direction = -direction
            todo.append([now, direction])

        # 3. 한번에 회전
        for n, d in todo:
            wheels[n].rotate(d)

    answer = 0
    for i in range(1, t + 1):
        if wheels[i][0] == '1':
            answer += 2 ** (i - 1)
    return answer

if __name__ == "__main__":
    print(solution())

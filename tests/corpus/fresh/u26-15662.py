# 15662 톱니바퀴 (2) / 골드5
from collections import deque


def solution(n, wheels, queries):
    for target, clockwise in queries:
        flag = [0 for _ in range(n)]
        flag[target] = clockwise

        cur = target
        while cur + 1 < n:
            if wheels[cur][2] == wheels[cur + 1][-2]:
                break
            flag[cur + 1] = flag[cur] * (-1)
            cur += 1

        cur = target
        while cur - 1 >= 0:
            if wheels[cur][2] == wheels[cur - 1][-2]:
                break
            flag[cur - 1] = flag[cur] * (-1)
            cur -= 1

        for wheel, f in zip(wheels, flag):
            wheel.rotate(f)

    return sum(2 ** i for i in range(n) if wheels[i][0] == 1)


if __name__ == "__main__":
    n = int(input())
    wheels = [deque(map(int, input().strip())) for _ in range(n)]
    queries = []
    for _ in range(int(input())):
        a, b = map(int, input().split())
        queries.append((a - 1, b))
    print(solution(n, wheels, queries))

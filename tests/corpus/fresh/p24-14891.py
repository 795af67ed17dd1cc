# 메모리 : KB / 시간 : ms
import sys
from collections import deque

read = sys.stdin.readline
RIGHT, LEFT = 2, 6


def get_directions(chain, start, direction):
    """각 톱니가 돌 방향을 구한다"""
    diff = [chain[i][RIGHT] != chain[i + 1][LEFT] for i in range(3)]
    result = []
    for i in range(4):
        lo, hi = min(i, start), max(i, start)
        if all(diff[lo:hi]):  # 사이가 전부 다른 극이어야 전달됨
            result.append(direction if (hi - lo) % 2 == 0 else -direction)
        else:
            result.append(0)
    return result


def solution():
    chain = [deque(read()) for _ in range(4)]
    for _ in range(int(read())):
        start, direction = map(int, read().split())
        directions = get_directions(chain, start - 1, direction)
        # print(directions)
        for c, d in zip(chain, directions):
            c.rotate(d)

    answer = 0
    for i in range(4):
        if chain[i][0] == "1":
            answer += 1 << i
    return answer


if __name__ == "__main__":
    print(solution())

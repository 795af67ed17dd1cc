import sys
import copy
from collections import deque
input = sys.stdin.readline


def rotated(state, i, d):
    new_state = copy.deepcopy(state)
    new_state[i].rotate(d)
    return new_state


def simulate(state, start, d):
    result = state
    visited = [False] * t
    visited[start] = True
    q = deque([(start, d)])
    while q:
        x, xd = q.popleft()
        result = rotated(result, x, xd)
        for nx, mine, yours in ((x - 1, 6, 2), (x + 1, 2, 6)):
            if 0 <= nx < t and not visited[nx]:
                # 비교는 원본으로
                if state[x][mine] != state[nx][yours]:
                    visited[nx] = True
                    q.append((nx, -xd))
    return result


t = int(input())
state = [deque(input().strip()) for _ in range(t)]
k = int(input())
for _ in range(k):
    a, b = map(int, input().split())
    state = simulate(state, a - 1, b)

print([s[0] for s in state].count('1'))

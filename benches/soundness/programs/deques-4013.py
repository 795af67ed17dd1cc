from collections import deque

POINTS = [1, 2, 4, 8]


def solve():
    k = int(input())
    magnets = [deque(map(int, input().split())) for _ in range(4)]
    while k > 0:
        k -= 1
        number, way = map(int, input().split())
        pulls = [magnets[i][2] != magnets[i + 1][6] for i in range(3)]
        seen = [False] * 4
        seen[number - 1] = True
        queue = deque([(number - 1, way)])
        while queue:
            now, way = queue.popleft()
            if way == -1:
                magnets[now].append(magnets[now].popleft())
            else:
                magnets[now].appendleft(magnets[now].pop())
            for near in (now - 1, now + 1):
                if 0 <= near < 4 and not seen[near] and pulls[min(now, near)]:
                    seen[near] = True
                    queue.append((near, -way))
    total = 0
    for i in range(4):
        if magnets[i][0] == 1:
            total += POINTS[i]
    return total


for case in range(1, int(input()) + 1):
    print("#{} {}".format(case, solve()))

def solution(gear, orders):
    for num, direction in orders:
        # (왼쪽 극, 오른쪽 극)
        geuk = [(g[-3], g[2]) for g in gear]
        stack = [(num - 1, direction)]
        done = set()
        while stack:
            cur, d = stack.pop()
            done.add(cur)
            gear[cur] = gear[cur][-d:] + gear[cur][:-d]
            if cur - 1 >= 0 and cur - 1 not in done and geuk[cur][0] != geuk[cur - 1][1]:
                stack.append((cur - 1, -d))
            if cur + 1 < 4 and cur + 1 not in done and geuk[cur][1] != geuk[cur + 1][0]:
                stack.append((cur + 1, -d))
    return sum(2 ** i for i in range(4) if gear[i][0] == "1")


if __name__ == "__main__":
    gear = [input().strip() for _ in range(4)]
    orders = [tuple(map(int, input().split())) for _ in range(int(input()))]
    print(solution(gear, orders))

from sys import stdin


def solution(t, saws, cmds):
    for target, cw in cmds:
        diff = [saws[i][2] != saws[i + 1][6] for i in range(t - 1)]
        plan = {target: cw}

        for i in range(target + 1, t):
            if not diff[i - 1]:
                break
            plan[i] = -plan[i - 1]

        for i in range(target - 1, 0, -1):
            if not diff[i]:
                break
            plan[i] = -plan[i + 1]

        for i, v in plan.items():
            saws[i] = saws[i][-v:] + saws[i][:-v]

    return sum(s.startswith("1") for s in saws)


if __name__ == "__main__":
    T = int(stdin.readline())
    saws = [stdin.readline().rstrip() for _ in range(T)]
    cmds = []
    for _ in range(int(stdin.readline())):
        n, d = map(int, stdin.readline().split())
        cmds.append((n - 1, d))
    print(solution(T, saws, cmds))

LEFT, RIGHT = 6, 2


def read_gears() -> list:
    return [[int(c) for c in input().strip()] for _ in range(4)]


def find_targets(start: int, direction: int) -> dict:
    """이번에 돌아갈 톱니 {번호: 방향}"""
    targets = dict()
    for side in (-1, 1):
        cur, d = start, direction
        while 0 <= cur + side < 4:
            mine = state[cur][RIGHT if side == 1 else LEFT]
            other = state[cur + side][LEFT if side == 1 else RIGHT]
            if mine + other != 1:  # N-N 또는 S-S
                break
            targets[cur] = d
            targets[cur + side] = -d
            cur, d = cur + side, -d
    return targets


def apply(targets: dict) -> None:
    global state
    new_state = []
    for no, g in enumerate(state):
        d = targets.get(no, 0)
        new_state.append([g[(j - d) % 8] for j in range(8)])
    state = new_state


state = read_gears()
for _ in range(int(input())):
    n, way = map(int, input().split())
    apply(find_targets(n - 1, way))
    # print(*state, sep="\n")

print(sum(g[0] * 2 ** no for no, g in enumerate(state)))

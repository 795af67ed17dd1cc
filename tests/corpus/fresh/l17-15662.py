import sys, copy
input = sys.stdin.readline

t = int(input())
state = [list(map(int, input().strip())) for _ in range(t)]

def make_next(cur, no, d):
    # 원본 안 건드리고 새 상태 리턴
    new = copy.deepcopy(cur)
    for j in range(8):
        new[no][(j + d) % 8] = cur[no][j]
    return new

def find(no, d):
    res = [[no, d]]
    x = d
    for i in range(no, t - 1):
        if state[i][2] == state[i + 1][6]: break
        x = -x
        res += [[i + 1, x]]
    x = d
    for i in range(no, 0, -1):
        if state[i][6] == state[i - 1][2]: break
        x = -x
        res += [[i - 1, x]]
    return res

for _ in range(int(input())):
    no, d = map(int, input().split())
    for a, b in find(no - 1, d):
        state = make_next(state, a, b)

print(sum(s[0] for s in state))

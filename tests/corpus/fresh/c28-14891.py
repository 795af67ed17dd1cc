s = [input() for _ in range(4)]
k = int(input())
cmd = [list(map(int, input().split())) for _ in range(k)]

for x, y in cmd:
    x -= 1
    rot = {x: y}  # 톱니번호 : 방향

    l = x
    while l > 0:
        if s[l][6] != s[l - 1][2]:
            rot[l - 1] = -rot[l]
            l -= 1
        else:
            break

    r = x
    while r < 3:
        if s[r][2] != s[r + 1][6]:
            rot[r + 1] = -rot[r]
        else:
            break

    for key, val in rot.items():
        s[key] = s[key][-val:] + s[key][:-val]

dap = 0
for i, v in enumerate(s):
    dap += int(v[0]) << i
print(dap)

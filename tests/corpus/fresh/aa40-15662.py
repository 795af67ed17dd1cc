t = int(input())
top = [''] * (t + 2)
for i in range(1, t + 1):
    top[i] = input()

k = int(input())
history = []


def right_rot(s):
    l = list(s)
    l = [l[-1]] + l[0:7]
    return ''.join(l)


def left_rot(s):
    l = list(s)
    l = l[1:8] + [l[0]]
    return ''.join(l)


for i in range(k):
    line = input()
    n = int(line[0])
    if '-' in line:
        d = -1
    else:
        d = 1
    history.append(n)

    # 같이 도는 범위
    start = n
    end = n
    while start > 1 and top[start - 1][2] != top[start][6]:
        start = start - 1
    while end < t and top[end][2] != top[end + 1][6]:
        end = end + 1

    for j in range(start, end + 1):
        gap = abs(j - n)
        if gap % 2 == 0 and d == 1:
            top[j] = right_rot(top[j])
        elif gap % 2 == 0 and d == -1:
            top[j] = left_rot(top[j])
        elif gap % 2 == 1 and d == 1:
            top[j] = left_rot(top[j])
        elif gap % 2 == 1 and d == -1:
            top[j] = right_rot(top[j])
    # print(start, end, top)

s_count = 0
for i in range(1, t + 1):
    if top[i].startswith('1'):
        s_count += top[i].count('1')
print(s_count)

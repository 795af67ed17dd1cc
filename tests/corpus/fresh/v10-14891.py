gear = {}
for i in range(1, 5):
    gear[i] = input()

K = int(input())
order = {}
for i in range(K):
    a, b = input().split()
    order[int(a)] = int(b)


def turn(s, d):
    if d == 1:
        return s[-1] + s[:-1]
    return s[1:] + s[0]


def to_left(n, d):
    if n < 1 or gear[n][2] == gear[n + 1][6]:
        return
    to_left(n - 1, -d)
    gear[n] = turn(gear[n], d)


def to_right(n, d):
    if n > 4 or gear[n][6] == gear[n - 1][2]:
        return
    to_right(n + 1, -d)
    gear[n] = turn(gear[n], d)


# 순서대로 회전
for n, d in order.items():
    to_left(n - 1, -d)
    to_right(n + 1, -d)
    gear[n] = turn(gear[n], d)

point = {1: 1, 2: 2, 3: 4, 4: 8}
print(sum(point[n] for n in gear if gear[n][0] == '1'))

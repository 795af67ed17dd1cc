import sys
import copy
input = sys.stdin.readline


def sigye(lst):
    # 맨 뒤를 맨 앞으로
    last = lst.pop()
    lst.insert(0, last)


def bansigye(lst):
    first = lst.pop(0)
    lst.append(first)


def dolligi(idx, bang):
    if bang == 1:
        sigye(topni[idx])
    elif bang == -1:
        bansigye(topni[idx])


topni = []
for i in range(4):
    line = input().strip()
    tmp = []
    for ch in line:
        tmp.append(int(ch))
    topni.append(tmp)

K = int(input())
order = []
for i in range(K):
    order.append(list(map(int, input().split())))

for o in order:
    num = o[0] - 1
    bang = o[1]
    before = copy.copy(topni)   # 돌리기 전 상태
    dolligi(num, bang)

    now = bang
    for j in range(num + 1, 4):
        if before[j - 1][2] != before[j][6]:
            now = now * (-1)
            dolligi(j, now)
        else:
            break

    now = bang
    for j in range(num - 1, -1, -1):
        if before[j + 1][6] != before[j][2]:
            now = now * (-1)
            dolligi(j, now)
        else:
            break
    # for t in topni:
    #     print(t)

jumsu = [1, 2, 4, 8]
total = 0
for i in range(4):
    if topni[i][0] == 1:
        total = total + jumsu[i]
print(total)

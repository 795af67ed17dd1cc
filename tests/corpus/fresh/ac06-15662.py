import sys
from collections import deque
input = sys.stdin.readline

# 14891 풀었던거 개수만 T개로 바꿈
# 2번 인덱스 = 오른쪽, 6번 인덱스 = 왼쪽

def go_left(idx, d):
    if idx < 1:
        return
    if dic[idx][2] == dic[idx + 1][6]:
        return
    else:
        go_left(idx - 1, -d)
        dic[idx].rotate(d)


def go_right(idx, d):
    if idx > T:
        return
    if dic[idx][6] == dic[idx - 1][2]:
        return
    else:
        go_right(idx + 1, -d)
        dic[idx].rotate(d)


def one_time(num, d):
    go_left(num - 1, -d)
    go_right(num + 1, -d)
    dic[num].rotate(d)


def solution():
    K = int(input())
    for _ in range(K):
        num, d = map(int, input().split())
        one_time(num, d)
        # print(dic)

    # ans = 0
    # for i in range(4):
    #     ans += (2 ** i) * dic[i + 1][0]
    s_geuk = []
    for key in dic.keys():
        if dic[key][0] == 1:
            s_geuk.append(key)
    return len(s_geuk)


T = int(input())
dic = {}
for i in range(1, T + 1):
    dic[i] = deque(list(map(int, input().rstrip())))

print(solution())

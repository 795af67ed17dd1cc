# https://www.acmicpc.net/problem/14891
# 문자열 슬라이싱으로 풀기

def spin(s, d):
    if d == 1:
        return s[-1] + s[:-1]
    return s[1:7] + s[0]


chain = ['dummy']
for i in range(4):
    chain.append(input())

n = int(input())
for i in range(n):
    pick, d = map(int, input().split())
    new_chain = chain[:]
    new_chain[pick] = spin(chain[pick], d)

    # 왼쪽 전파
    cur, cur_d = pick, d
    while cur > 1:
        if chain[cur][6] != chain[cur - 1][2]:
            cur -= 1
            cur_d = -cur_d
            new_chain[cur] = spin(chain[cur], cur_d)
        else:
            continue

    # 오른쪽 전파
    cur, cur_d = pick, d
    while cur < 4:
        if chain[cur][2] != chain[cur + 1][6]:
            cur += 1
            cur_d = -cur_d
            new_chain[cur] = spin(chain[cur], cur_d)
        else:
            break
    chain = new_chain

point = 0
for i in range(1, 5):
    if chain[i][0] == '1':
        point += 2 ** (i - 1)
print(point)

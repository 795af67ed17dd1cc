import sys
input = sys.stdin.readline

# 아이디어 : 같이 도는 구간 [s, e] 를 먼저 구하고
# 거리가 짝수면 같은 방향, 홀수면 반대 방향
t = int(input())
gear = [list(map(int, input().rstrip())) for _ in range(t)]
order = [tuple(map(int, input().split())) for _ in range(int(input()))]

for no, bang in order:
    no -= 1
    s = e = no
    for j in range(no - 1, 0, -1):
        if gear[j][2] + gear[j + 1][6] == 1:  # 합이 1이면 다른 극
            s = j
        else:
            break
    for j in range(no + 1, t):
        if gear[j - 1][2] + gear[j][6] == 1:
            e = j
        else:
            break
    # print("구간", s, e)
    for j in range(s, e + 1):
        real = bang if abs(j - no) % 2 == 0 else -bang
        if real == 1:
            gear[j] = gear[j][7:] + gear[j][:7]
        else:
            gear[j] = gear[j][1:] + gear[j][:1]

print([g[0] for g in gear].count(1))

# 시계 방향 이름을 그대로 키로 썼어요 (인덱스 헷갈려서)
시각 = ['12', '1.5', '3', '4.5', '6', '7.5', '9', '10.5']
바퀴 = {}
for 번호 in (1, 2, 3, 4):
    바퀴[번호] = dict(zip(시각, input()))

def 돌려(번호, 방향):
    전 = 바퀴[번호]
    for i in range(8):
        바퀴[번호][시각[(i + 방향) % 8]] = 전[시각[i]]

횟수 = int(input())
for _ in range(횟수):
    번호, 방향 = map(int, input().split())
    대기 = [(번호, 방향)]
    명단 = [번호]
    for n, d in 대기:
        if n + 1 in 바퀴 and n + 1 not in 명단 and 바퀴[n]['3'] != 바퀴[n+1]['9']:
            대기.append((n + 1, -d))
            명단.append(n + 1)
        if n - 1 in 바퀴 and n - 1 not in 명단 and 바퀴[n]['9'] != 바퀴[n-1]['3']:
            대기.append((n - 1, -d))
            명단.append(n - 1)
    for n, d in 대기:
        돌려(n, d)

점수 = 0
for n in 바퀴:
    if 바퀴[n]['12'] == '1':
        점수 += 2 ** (n - 1)
print(점수)

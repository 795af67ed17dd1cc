wheel = [[0]*8]
for _ in range(4):
    wheel.append(list(map(int, input())))
k = int(input())
twelve = [0, 0, 0, 0, 0]  # 각 바퀴 12시 인덱스

def three(n): return wheel[n][(twelve[n]+2) % 8]   # 3시
def nine(n): return wheel[n][(twelve[n]-2) % 8]    # 9시

for _ in range(k):
    n, d = map(int, input().split())
    move = [0]*5
    move[n] = d
    for i in range(n+1, 5):
        if three(i-1) != nine(i):
            move[i] = -move[i-1]
    for i in range(1, n):
        if three(i) != nine(i+1):
            move[i] = -move[i+1]
    for i in range(1, 5):
        # 시계방향이면 인덱스는 하나 뒤로
        twelve[i] = (twelve[i] - move[i]) % 8

s = 0
for i in range(1, 5):
    # s += wheel[i][0] * 2**(i-1)
    s += wheel[i][twelve[i]] * 2**(i-1)
print(s)

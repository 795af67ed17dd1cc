import sys
input = sys.stdin.readline

t = int(input())
wheel = []
for i in range(t):
    wheel.append(list(input()))
k = int(input())

def cw(l):
    tmp = l.pop()
    l.insert(0,tmp)
def ccw(l):
    tmp = l.pop(0)
    l.append(tmp)

while k > 0:
    n, d = map(int, input().split())
    # 붙어있는데가 다른지 먼저 체크
    diff = []
    for i in range(t-1):
        diff.append(wheel[i][2] != wheel[i+1][6])
    s = n-1
    e = n-1
    while s > 0 and diff[s-1]:
        s = s-1
    while diff[e] and e < t-1:
        e = e+1
    #print("범위",s,e)
    for i in range(s, e+1):
        # 거리가 짝수면 같은방향
        if (i-(n-1)) % 2 == 0:
            if d == 1: cw(wheel[i])
            else: ccw(wheel[i])
        else:
            if d == 1: ccw(wheel[i])
            else: cw(wheel[i])
    k = k-1

count = 0
for w in wheel:
    if w[0] == '1':
        count = count+1
print(count)

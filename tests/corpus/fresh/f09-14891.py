t1 = list(input())
t2 = list(input())
t3 = list(input())
t4 = list(input())
t = [0, t1, t2, t3, t4]

def sigye(x):
    t[x] = [t[x][7]] + t[x][:7]

def bansigye(x):
    t[x] = t[x][1:] + [t[x][0]]

n = int(input())
for i in range(n):
    a, b = map(int, input().split())
    if b == 1:
        sigye(a)
        f = bansigye
    else:
        bansigye(a)
        f = sigye
    if a != 1 and t[a-1][2] != t[a][6]:
        f(a-1)
    if a != 4 and t[a+1][6] != t[a][2]:
        f(a+1)
    #print(t)

jumsu = 0
for i in range(1, 5):
    if t[i][0] == 1:
        jumsu += 2**(i-1)
print(jumsu)

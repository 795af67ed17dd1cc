import copy

T = int(input())
chain = []
for _ in range(T):
    num = int(input())
    lst = list(str(num))
    while len(lst) < 8:   # 8칸 맞추기
        lst.append('0')
    chain.append(lst)


def turn(lst, d):
    if d == 1:
        return lst[7:] + lst[:7]
    elif d == -1:
        return lst[1:] + lst[:1]
    return lst


def simulation(start, d):
    global chain
    # after = copy.deepcopy(chain)
    after = [x for x in chain]
    after[start] = turn(chain[start], d)

    lp, ld = start, d
    rp, rd = start, d
    l_stop, r_stop = False, False
    # 양쪽으로 한칸씩 동시에
    while not (l_stop and r_stop):
        if not l_stop:
            if lp <= 0 or chain[lp][6] == chain[lp - 1][2]:
                l_stop = True
            else:
                lp -= 1
                ld *= -1
                after[lp] = turn(chain[lp], ld)
        if not r_stop:
            if rp >= 3 or rp == T - 1 or chain[rp][2] == chain[rp + 1][6]:
                r_stop = True
            else:
                rp += 1
                rd *= -1
                after[rp] = turn(chain[rp], rd)
    chain = after


K = int(input())
for _ in range(K):
    a, b = map(int, input().split())
    simulation(a - 1, b)

ans = 0
for i in range(T):
    if chain[i][0] == '1':
        ans += 2 ** i
print(ans)

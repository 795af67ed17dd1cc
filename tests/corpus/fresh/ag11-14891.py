data = list(map(int, open(0).read().split()))
gear = [str(x).ljust(8, '0') for x in data[:4]]
K = data[4]
rest = data[5:]

def check(n, d):
    ret = [0, 0, 0, 0]
    ret[n] = d
    # 최대 3번이면 다 퍼짐
    for _ in range(3):
        for i in range(3):
            if gear[i][2] == gear[i+1][6]:
                continue
            if ret[i]:
                ret[i+1] = -ret[i]
            elif ret[i+1]:
                ret[i] = -ret[i+1]
    return ret

for n, d in zip(rest[::2], rest[1::2]):
    for i, x in enumerate(check(n-1, d)):
        if x > 0:
            gear[i] = gear[i][7] + gear[i][:7]
        elif x <= 0:
            gear[i] = gear[i][1:] + gear[i][0]

#print(gear)
print(sum(1 << i for i in range(4) if gear[i].startswith('1')))

# swea 4013
# 날 8개, 자석 4개

def rot(m, d):
    if d == 1:
        return m[-1:] + m[:-1]
    else:
        return m[1:] + m[:1]


def is_ns(a, b):
    if a[2] == b[6]:
        return False
    return True


T = int(input())
for test_case in range(T):
    K = int(input())
    m1 = input().split()
    m2 = input().split()
    m3 = input().split()
    m4 = input().split()
    origin = [m1, m2, m3, m4]

    for k in range(K):
        no, d = map(int, input().split())
        ns = [is_ns(m1, m2), is_ns(m2, m3), is_ns(m3, m4)]
        # print(no, d, ns)
        if no == 1:
            m1 = rot(m1, d)
            if ns[0]:
                m2 = rot(m2, -d)
                if ns[1]:
                    m3 = rot(m3, d)
                    if ns[2]:
                        m4 = rot(m4, -d)
        if no == 2:
            m2 = rot(m2, d)
            if ns[0]:
                m1 = rot(m1, -d)
            if ns[1]:
                m3 = rot(m3, -d)
                if ns[2]:
                    m4 = rot(m4, d)
        if no == 3:
            m3 = rot(m3, d)
            if ns[2]:
                m4 = rot(m4, -d)
            if ns[1]:
                m2 = rot(m2, -d)
                if ns[0]:
                    m2 = rot(m2, d)
        if no == 4:
            m4 = rot(m4, d)
            if ns[2]:
                m3 = rot(m3, -d)
                if ns[1]:
                    m2 = rot(m2, d)
                    if ns[0]:
                        m1 = rot(m1, -d)

    binary = m4[0] + m3[0] + m2[0] + m1[0]
    # print(binary)
    answer = int(binary, 2)
    print("#%d %d" % (test_case, answer))

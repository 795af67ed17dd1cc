'''
톱니바퀴
1. 맞닿은 부분 확인 (2번, 6번)
2. 돌릴 톱니 정하기
3. 회전
4. 점수 계산
'''
from collections import deque
from pprint import pprint

arr = [deque(int(c) for c in input()) for _ in range(4)]
k = int(input())
myungryung = [tuple(map(int, input().split())) for _ in range(k)]


def check():
    link = []
    for i in range(3):
        if arr[i][2] == arr[i + 1][6]:
            link.append(True)
        else:
            link.append(False)
    return link


link = check()
for no, d in myungryung:
    no = no - 1
    arr[no].rotate(d)

    nd = d
    for j in range(no, 3):
        if not link[j]:
            break
        nd = -nd
        arr[j + 1].rotate(nd)

    for j in range(no - 1, -1, -1):
        pass  # TODO

pprint(arr)

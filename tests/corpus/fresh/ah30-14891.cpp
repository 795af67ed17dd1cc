/*
 * BOJ 14891
 * 원형 연결리스트 (자료구조 과제 코드 재활용)
 */
#include <iostream>
using namespace std;

struct Node { char v; Node *nx, *pv; };
Node pool[4][8];
Node* top_[4];

char three(int i) { return top_[i]->nx->nx->v; }
char nine(int i) { return top_[i]->pv->pv->v; }

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) {
            cin >> pool[i][j].v;
            pool[i][j].nx = &pool[i][(j + 1) % 8];
            pool[i][j].pv = &pool[i][(j + 7) % 8];
        }
        top_[i] = pool[i];
    }
    int K;
    cin >> K;
    for (; K; K--) {
        int who, how[4] = {};
        cin >> who;
        cin >> how[--who];
        for (int i = who + 1; i < 4; i++) how[i] = three(i - 1) == nine(i) ? 0 : -how[i - 1];
        for (int i = who - 1; i >= 0; i--) how[i] = three(i) == nine(i + 1) ? 0 : -how[i + 1];
        for (int i = 0; i < 4; i++) {
            if (how[i] == -1) top_[i] = top_[i]->nx;
            else top_[i] = top_[i]->pv;
        }
    }
    int s = 0;
    for (int i = 0; i < 4; i++) s += (top_[i]->v == '1') << i;
    cout << s << "\n";
}

#include <iostream>
using namespace std;

// 원형 이중 연결리스트 연습
struct Node {
    int v;
    Node *prev, *next;
};
Node pool[40];
int used;
Node* top[4];

Node* alloc(int v) {
    Node* p = &pool[used++];
    p->v = v;
    p->prev = p->next = p;
    return p;
}

Node* build(const char* s) {
    Node* first = alloc(s[0] - '0');
    Node* last = first;
    for (int i = 1; i < 8; i++) {
        Node* p = alloc(s[i] - '0');
        last->next = p;
        p->prev = last;
        last = p;
    }
    last->next = first;
    return first;
}

int tooth(int n, int k) {
    Node* p = top[n];
    while (k--) p = p->next;
    return p->v;
}

int main() {
    char s[10];
    for (int i = 0; i < 4; i++) {
        cin >> s;
        top[i] = build(s);
    }
    int K;
    cin >> K;
    while (K--) {
        int n, d, w[4] = {};
        cin >> n >> d;
        w[--n] = d;
        for (int i = n; i < 3 && tooth(i, 2) != tooth(i + 1, 6); i++) w[i + 1] = -w[i];
        for (int i = n; i > 0 && tooth(i, 6) != tooth(i - 1, 2); i--) w[i - 1] = -w[i];
        for (int i = 0; i < 4; i++) {
            if (w[i] > 0) top[i] = top[i]->prev;
            if (w[i] < 0) top[i] = top[i]->next;
        }
    }
    cout << top[0]->v + 2 * top[1]->v + 4 * top[2]->v + 8 * top[3]->v << endl;
}

#include <iostream>
#include <deque>
#include <string>
using namespace std;

deque<int> dq[4];

void dolrigi(deque<int> q, int dir) {
    if (dir == 1) { // 맨뒤를 앞으로
        q.push_front(q.back());
        q.pop_back();
    }
    else if (dir == -1) { // 맨앞을 뒤로
        q.push_back(q.front());
        q.pop_front();
    }
}

int main(void) {
    for (int i = 0; i < 4; i++) {
        string s; cin >> s;
        for (int j = 0; j < 8; j++) dq[i].push_back(s[j] - '0');
    }
    int k; cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        n--;
        int arr[4] = { 0, };
        arr[n] = d;
        for (int i = n - 1; i > 0; i--) {
            if (dq[i][2] == dq[i + 1][6]) break;
            arr[i] = -arr[i + 1];
        }
        for (int i = n + 1; i < 4; i++) {
            if (dq[i][6] == dq[i - 1][2]) break;
            arr[i] = -arr[i - 1];
        }
        for (int i = 0; i < 4; i++) dolrigi(dq[i], arr[i]);
    }
    /*for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 8; j++) cout << dq[i][j];
        cout << "\n";
    }*/
    cout << dq[0][0] + 2 * dq[1][0] + 4 * dq[2][0] + 8 * dq[3][0];
}

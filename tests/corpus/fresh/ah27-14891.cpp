#include <iostream>
#include <list>
using namespace std;

list<int> saw[4];

int at(int n, int p) {
    auto it = saw[n].begin();
    advance(it, p);
    return *it;
}

void dolligi(int n, int d) {
    // 양 옆 확인
    if (n + 1 < 4 && at(n, 2) != at(n + 1, 7)) dolligi(n + 1, -d);
    if (n - 1 >= 0 && at(n, 7) != at(n - 1, 2)) dolligi(n - 1, -d);

    if (d == 1) {
        saw[n].push_front(saw[n].back());
        saw[n].pop_back();
    }
    else {
        saw[n].push_back(saw[n].front());
        saw[n].pop_front();
    }
}

int main() {
    char c;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 8; j++) {
            cin >> c;
            saw[i].push_back(c - 48);
        }
    int k, n, d, sum;
    cin >> k;
    while (k--) {
        cin >> n >> d;
        dolligi(n - 1, d);
    }
    for (int i = 0, p = 1; i < 4; i++, p *= 2) sum += saw[i].front() * p;
    cout << sum;
    // system("pause");
}

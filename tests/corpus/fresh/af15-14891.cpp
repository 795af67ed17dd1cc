#include <iostream>
#include <list>
#include <vector>
using namespace std;
typedef list<char> Belt;   // 회전초밥 레일

char dish(Belt &b, int n) { return *next(b.begin(), n); }

void spin(Belt b, int d) {
    if (d == 1) { b.push_front(b.back()); b.pop_back(); }
    else { b.push_back(b.front()); b.pop_front(); }
}

int main() {
    vector<Belt> rail(4);
    for (int i = 0; i < 32; i++) {
        char c; cin >> c;
        rail[i / 8].push_back(c);
    }
    int k; cin >> k;
    while (k--) {
        int n, d; cin >> n >> d; n--;
        bool diff[3];
        for (int i = 0; i < 3; i++) diff[i] = dish(rail[i], 2) != dish(rail[i+1], 6);
        spin(rail[n], d);
        for (int i = n; i < 3 && diff[i]; i++) { d = -d; spin(rail[i+1], d); }
        for (int i = n - 1; i >= 0 && diff[i]; i--) { d = -d; spin(rail[i], d); }
    }
    int bill = 0;
    for (int i = 0; i < 4; i++)
        if (rail[i].front() == '1') bill += 2 ^ i;
    cout << bill << endl;
}

#include <iostream>
#include <vector>
#include <string>
using namespace std;

struct Saw { string pole; int go; };
vector<Saw> v(4);

void Input() {
    for (auto& s : v) cin >> s.pole;
}

void Mark(int num, int dir) {
    for (auto& s : v) s.go = 0;
    v[num].go = dir;
    // 우측
    for (int i = num; i < 3; i++) {
        if (v[i].pole[2] == v[i + 1].pole[6]) break;
        v[i + 1].go = -v[i].go;
    }
    // 좌측
    int j = num;
    while (j > 0) {
        if (v[j].pole[6] == v[j - 1].pole[2]) break;
        v[j - 1].go = -v[j].go;
    }
}

void Apply() {
    for (auto& s : v) {
        if (s.go == 1) s.pole = s.pole.substr(7) + s.pole.substr(0, 7);
        if (s.go == -1) s.pole = s.pole.substr(1, 7) + s.pole[0];
    }
}

int main() {
    Input();
    int K; cin >> K;
    for (int t = 0; t < K; t++) {
        int num, dir; cin >> num >> dir;
        Mark(num - 1, dir);
        Apply();
        // cout << "여기" << endl;
    }
    int Answer = 0, mul = 1;
    for (auto& s : v) { if (s.pole[0] == '1') Answer += mul; mul *= 2; }
    cout << Answer;
    return 0;
}

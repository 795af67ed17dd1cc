#include <iostream>
#include <vector>
using namespace std;

class Wheel {
public:
    vector<char> v;
    void Input() { v.resize(8); for (auto& c : v) cin >> c; }
    bool IsS() { return v[0] == '1'; }
    void Move(int clockwise) {
        if (clockwise) {
            char c = v.back();
            v.pop_back();
            v.insert(v.begin(), c);
        }
        else {
            char c = v.front();
            v.erase(v.begin());
            v.push_back(c);
        }
    }
} W[4];

void Left(int i, int d) {
    if (i < 0 || W[i].v[2] == W[i + 1].v[6]) return;
    Left(i - 1, -d);
    W[i].Move(d);
}
void Right(int i, int d) {
    if (i > 3 || W[i].v[6] == W[i - 1].v[2]) return;
    Right(i + 1, -d);
    W[i].Move(d);
}

int main() {
    for (auto& w : W) w.Input();
    int K, N, D, Answer = 0;
    cin >> K;
    while (K--) {
        cin >> N >> D;
        Left(N - 2, -D);
        Right(N, -D);
        W[N - 1].Move(D);
    }
    if (W[0].IsS()) Answer += 1;
    else if (W[1].IsS()) Answer += 2;
    else if (W[2].IsS()) Answer += 4;
    else if (W[3].IsS()) Answer += 8;
    cout << Answer << endl;
}

#include <iostream>
#include <vector>
#include <string>
#include <algorithm>

using namespace std;

struct Gear {
    int tooth[8];
    int dir;
};

int N, K;
vector<Gear> v;

void Rotate(Gear g)
{
    if (g.dir == 1) {
        for (int i = 7; i >= 1; i--) swap(g.tooth[i], g.tooth[i - 1]);
    }
    else if (g.dir == -1) {
        for (int i = 0; i <= 6; i++) swap(g.tooth[i], g.tooth[i + 1]);
    }
}

int main()
{
    cin >> N;
    v.resize(N + 1);
    for (int i = 1; i <= N; i++) {
        string str;
        cin >> str;
        for (int j = 0; j < 8; j++) v[i].tooth[j] = str[j] - 48;
    }

    cin >> K;
    for (int c = 0; c < K; c++) {
        int idx, d;
        cin >> idx >> d;
        for (auto& g : v) g.dir = 0; //초기화
        v[idx].dir = d;

        for (int i = idx + 1; i < N; i++) {
            if (v[i - 1].tooth[2] == v[i].tooth[6]) break;
            v[i].dir = v[i - 1].dir * (-1);
        }
        for (int i = idx - 1; i >= 1; i--) {
            if (v[i + 1].tooth[2] == v[i].tooth[6]) break;
            v[i].dir = v[i + 1].dir * (-1);
        }
        for (int i = 1; i <= N; i++) Rotate(v[i]);
    }

    int result = 0;
    for (int i = 1; i <= N; i++) {
        if (v[i].tooth[0]) result += 1 << (i - 1);
    }
    cout << result << "\n";
    return 0;
}

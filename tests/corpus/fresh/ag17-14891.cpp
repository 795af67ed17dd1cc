#include <iostream>
#include <bitset>
#include <vector>
using namespace std;

struct G { bitset<8> b; int d; };

int main() {
    vector<G> v(4);
    for (int i = 0; i < 4; i++) cin >> v[i].b;
    int k; cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        for (auto& g : v) g.d = 0;
        v[n - 1].d = d;
        for (int i = n; i < 4; i++)
            if (v[i - 1].b[2] != v[i].b[6]) v[i].d = -v[i - 1].d;
        for (int i = n - 2; i >= 0; i--)
            if (v[i].b[2] != v[i + 1].b[6]) v[i].d = -v[i + 1].d;

        for (auto g : v) {
            if (g.d == 1) g.b = (g.b >> 1) | (g.b << 7);
            else if (g.d == -1) g.b = (g.b << 1) | (g.b >> 7);
            // cout << g.b << "\n";   // 여기선 잘 나옴
        }
    }
    int sum = 0;
    for (int i = 0; i < 4; i++) sum += v[i].b[0] << i;
    cout << sum << endl;
}

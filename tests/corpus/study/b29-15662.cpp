#include <bits/stdc++.h>
using namespace std;

class Topni {
public:
    list<int> li;
    int at(int p) { return *next(li.begin(), p); }
    void cw() {
        li.push_front(li.back());
        li.pop_back();
    }
    void ccw() {
    }
    void run(int d) { d == 1 ? cw() : ccw(); }
};
Topni tp[1005];

int main() {
    int t, k;
    cin >> t;
    for (int i = 1; i <= t; i++) {
        string str;
        cin >> str;
        for (int j = 0; j < str.size(); j++) tp[i].li.push_back(str[j] == '1');
    }
    cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        vector<pair<int, int>> v = {{n, d}};
        // 양옆
        if (n > 1 && tp[n].at(6) != tp[n - 1].at(2)) v.push_back({n - 1, -d});
        if (n < t && tp[n].at(2) != tp[n + 1].at(6)) v.push_back({n + 1, -d});
        // for (int i = n + 2; i <= t; i++) {
        //     if (tp[i].at(6)
        // }
        for (auto x : v) tp[x.first].run(x.second);
    }
    int c = 0;
    for (int i = 1; i <= t; i++) c += tp[i].at(0);
    cout << c;
}

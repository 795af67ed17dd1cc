#include <iostream>
#include <deque>
#include <vector>
using namespace std;

// 객프 수업에서 배운 클래스 써봄
class Topni {
public:
    deque<char> nal;
    int yeyak = 0;
    char L() { return nal[6]; }
    char R() { return nal[2]; }
    void run() {
        if (yeyak > 0) { nal.push_front(nal.back()); nal.pop_back(); }
        if (yeyak < 0) { nal.push_back(nal.front()); nal.pop_front(); }
    }
};

int main() {
    vector<Topni> v(4);
    for (auto& t : v) {
        string s;
        cin >> s;
        t.nal.assign(s.begin(), s.end());
    }
    int k;
    cin >> k;
    while (k--) {
        int n, d;
        cin >> n >> d;
        for (auto& t : v) t.yeyak = 0;
        v[--n].yeyak = d;
        for (int i = n; i < 3 && v[i].R() != v[i + 1].L(); i++) v[i + 1].yeyak = -v[i].yeyak;
        for (int i = n; i > 0 && v[i].L() != v[i - 1].R(); i--) v[i - 1].yeyak = -v[i].yeyak;
        for (auto t : v) t.run();
        //for (auto t : v) cout << t.yeyak << ' ';
    }
    int score = 0;
    for (int i = 0; i < 4; i++) score += (v[i].nal[0] - '0') << i;
    cout << score << endl;
}

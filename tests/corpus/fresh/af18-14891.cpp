#include <iostream>
#include <algorithm>
#include <string>
using namespace std;

string a, b, c, d;
bool ab, bc, cd;

void go(string &s, int rotate) {
    if (rotate == 1) rotate(s.begin(), s.end() - 1, s.end());
    else rotate(s.begin(), s.begin() + 1, s.end());
}

int main() {
    int k;
    cin >> a >> b >> c >> d >> k;
    for (int i = 0; i < k; i++) {
        int n, w;
        cin >> n >> w;
        ab = a[2] != b[6]; bc = b[2] != c[6]; cd = c[2] != d[6];
        switch (n) {
        case 1:
            go(a, w);
            if (ab) go(b, -w);
            if (ab && bc) go(c, w);
            if (ab && bc && cd) go(d, -w);
        case 2:
            go(b, w);
            if (ab) go(a, -w);
            if (bc) go(c, -w);
            if (bc && cd) go(d, w);
        // 노트 뒷장 표 보고 옮기기
        }
    }
    cout << (a[0]-'0') + (b[0]-'0')*2 + (c[0]-'0')*4 + (d[0]-'0')*8;
}

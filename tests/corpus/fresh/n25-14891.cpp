#include <iostream>
#include <list>
#include <iterator>
using namespace std;

list<char> A, B, C, D;
bool f1, f2, f3; // A-B, B-C, C-D

char at(list<char>& l, int n)
{
    list<char>::iterator it = l.begin();
    advance(it, n);
    return *it;
}

void rot(list<char>& l, int dir)
{
    if (dir > 0) { l.push_front(l.back()); l.pop_back(); }
    else { l.push_back(l.front()); l.pop_front(); }
}

void compare()
{
    if (at(A, 2) != at(B, 6)) f1 = true;
    if (at(B, 2) != at(C, 6)) f2 = true;
    if (at(C, 2) != at(D, 6)) f3 = true;
}

int main()
{
    char c;
    for (int i = 0; i < 8; i++) { cin >> c; A.push_back(c); }
    for (int i = 0; i < 8; i++) { cin >> c; B.push_back(c); }
    for (int i = 0; i < 8; i++) { cin >> c; C.push_back(c); }
    for (int i = 0; i < 8; i++) { cin >> c; D.push_back(c); }

    int k, num, dir;
    cin >> k;
    for (int i = 0; i < k; i++)
    {
        cin >> num >> dir;
        compare();
        if (num == 1) // 첫번째 톱니
        {
            rot(A, dir);
            if (!f1) continue;
            rot(B, -dir);
            if (!f2) continue;
            rot(C, dir);
            if (!f3) continue;
            rot(D, -dir);
        }
        if (num == 2) // 두번째 톱니
        {
            rot(B, dir);
            if (f1) rot(A, -dir);
            if (!f2) continue;
            rot(C, -dir);
            if (!f3) continue;
            rot(D, dir);
        }
        if (num == 3) // 세번째 톱니
        {
            rot(C, dir);
            if (f3) rot(D, -dir);
            if (!f2) continue;
            rot(B, -dir);
            if (!f1) continue;
            rot(A, dir);
        }
        if (num == 4) // 네번째 톱니
        {
            rot(D, dir);
            if (!f3) continue;
            rot(C, -dir);
            if (!f1) continue;
            rot(B, dir);
            if (!f1) continue;
            rot(A, -dir);
        }
    }

    int total = 0;
    if (A.front() == '1') total += 1;
    if (B.front() == '1') total += 2;
    if (C.front() == '1') total += 4;
    if (D.front() == '1') total += 8;
    cout << total << endl;
    return 0;
}

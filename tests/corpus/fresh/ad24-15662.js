// 백준 15662 - 웹동아리 js 스터디
let lines = require('fs').readFileSync(0, 'utf8').trim().split('\n').map(v => v.trim());
let T = parseInt(lines[0]);
let tob = lines.slice(1, T + 1);
let K = parseInt(lines[T + 1]);
let cmd = lines.slice(T + 1, T + 1 + K);

function dol(str, d) {
    return d == 1 ? str[7] + str.slice(0, 7) : str.slice(1) + str[0];
}

for (var c of cmd) {
    var n = c.split(' ')[0] - 1;
    var d = Number(c.split(' ')[1]);
    if (!tob[n]) continue;
    var next = [...tob];
    next[n] = dol(tob[n], d);

    for (var i = n + 1; i < T && tob[i - 1][2] != tob[i][6]; i++) {
        next[i] = dol(tob[i], d);
    }
    for (var i = n - 1; i >= 0 && tob[i + 1][6] != tob[i][2]; i--) {
        next[i] = dol(tob[i], d);
    }
    tob = next;
    //console.log(tob)
}

var cnt = 0;
for (var i = 0; i < T; i++) {
    cnt += tob[i][0];
}
console.log(cnt);

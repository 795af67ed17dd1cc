const lines = require('fs').readFileSync(0, 'utf8').trim().split(/\r?\n/);
const T = Number(lines.shift());
let 톱니 = lines.slice(0, T);
const K = Number(lines[T]);
const orders = lines.slice(T, T + K).map(v => v.split(' ').map(Number));

function getDirs(start, dir) {
    const res = Array(T).fill(0);
    res[start] = dir;
    // 왼쪽 전파
    for (let i = start; i > 0 && res[i]; i--) {
        if (톱니[i][6] !== 톱니[i - 1][2]) res[i - 1] = -res[i];
    }
    // 오른쪽 전파
    for (let i = start; i < T - 1 && res[i]; i++) {
        if (톱니[i][2] !== 톱니[i + 1][6]) res[i + 1] = -res[i];
    }
    return res;
}

for (const [n, d] of orders) {
    const dirs = getDirs(n - 1, d);
    톱니 = 톱니.map((s, i) => {
        if (dirs[i] === 1) return s[7] + s.slice(0, 7);
        if (dirs[i] === -1) return s.slice(1) + s[0];
        return s;
    });
}
// console.table(톱니)
console.log(톱니.filter(s => s[0] === '1').length);

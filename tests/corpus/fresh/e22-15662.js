const fs = require('fs');
let lines = fs.readFileSync('./예제.txt').toString().trim().split('\n');

let T = Number(lines.shift());
let bakwi = lines.splice(0, T).map(s => s.trim());
let K = Number(lines.shift());

function solution() {
    for (let c = 0; c < K - 1; c++) {
        let [n, d] = lines[c].split(' ').map(Number);
        let dirs = Array(T).fill(0);
        dirs[n - 1] = d;
        for (let i = n; i < T; i++) {
            if (bakwi[i - 1][2] != bakwi[i][6]) dirs[i] = -dirs[i - 1];
        }
        for (let i = n - 2; i >= 0; i--) {
            if (bakwi[i][2] != bakwi[i + 1][6]) dirs[i] = -dirs[i + 1];
        }
        // console.log(dirs)
        bakwi = bakwi.map((s, i) => s.slice(-dirs[i]) + s.slice(0, -dirs[i]));
    }
    return bakwi.reduce((acc, s, i) => acc + s[0] * 2 ** i, 0);
}

console.log(solution());

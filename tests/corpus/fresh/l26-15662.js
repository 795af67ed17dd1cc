const rl = require('readline').createInterface({ input: process.stdin });
let lines = [];
rl.on('line', (l) => lines.push(l.trim())).on('close', () => {
    solution(lines);
});

function solution(data) {
    const T = data[0];
    let tobs = [];
    for (let i = 1; i <= T; i++) tobs.push(data[i]);
    const K = Number(data[T + 1]);

    for (let k = 0; k < K; k++) {
        let [n, d] = data[T + 2 + k].split(' ').map(Number);
        n--;
        let memo = new Array(tobs.length).fill(0); // 0 이면 정지
        memo[n] = d;
        let p = n;
        while (p + 1 < T && tobs[p][2] != tobs[p + 1][6]) {
            memo[p + 1] = -memo[p];
            p++;
        }
        p = n;
        while (p - 1 >= 0 && tobs[p][6] != tobs[p - 1][2]) {
            memo[p - 1] = -memo[p];
            p--;
        }
        tobs = tobs.map((s, i) => {
            if (memo[i] == 1) return s[7] + s.slice(0, 7);
            if (memo[i] == -1) return s.slice(1) + s[0];
            return s;
        });
    }
    //console.log(tobs)
    console.log(tobs.filter((s) => s[0] == '1').length);
}

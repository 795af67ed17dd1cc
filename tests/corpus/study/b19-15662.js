const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
rl.on('line', function (line) {
    lines.push(line.trim());
}).on('close', function () {
    const T = parseInt(lines.shift());
    let arr = lines.splice(0, T);
    const K = parseInt(lines.shift());
    console.log(solution(T, arr, lines.slice(0, K)));
    process.exit();
});

function solution(T, arr, cmds) {
    for (let cmd of cmds) {
        let [n, d] = cmd.split(' ').map((el) => +el);
        let dirs = new Array(T).fill(0);
        dirs[n - 1] = d;
        for (let i = n; i < T; i++) {
            if (arr[i - 1][2] == arr[i][6]) break;
            dirs[i] = -dirs[i - 1];
        }
        for (let i = n - 2; i >= 0; i--) {
            if (arr[i + 1][6] == arr[i][2]) break;
            dirs[i] = -dirs[i + 1];
        }
        arr = arr.map((s, i) => {
            if (dirs[i] == 0) return s; // 안 돎
            return dirs[i] == 1 ? s[7] + s.slice(0, 7) : s.slice(1) + s[0];
        });
    }
    return arr.filter((s) => s[0]).length;
}

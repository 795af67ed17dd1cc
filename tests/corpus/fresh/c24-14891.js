const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
rl.on('line', function (line) {
    lines.push(line.trim());
}).on('close', function () {
    let saw = [lines[0], lines[1], lines[2], lines[3]];
    let k = parseInt(lines[4]);

    const rotate = (s, d) => {
        if (d == 1) return s.slice(-1) + s.slice(0, -1);
        return s.slice(1, 7) + s[0];
    };

    // side : 0 처음, -1 왼쪽으로, 1 오른쪽으로
    const run = (n, d, side) => {
        saw[n] = rotate(saw[n], d);
        if (side <= 0 && n > 0 && saw[n][6] != saw[n - 1][2]) run(n - 1, -d, -1);
        if (side >= 0 && n < 3 && saw[n][2] != saw[n + 1][6]) run(n + 1, -d, 1);
    };

    for (let i = 1; i < k; i++) {
        let [n, d] = lines[5 + i].split(' ').map(Number);
        run(n - 1, d, 0);
    }
    console.log(saw); // 길이가 왜 줄어들지??

    let answer = 0;
    for (let i = 0; i < 4; i++) {
        if (saw[i][0]) answer += Math.pow(2, i);
    }
    console.log(answer);
    process.exit();
});

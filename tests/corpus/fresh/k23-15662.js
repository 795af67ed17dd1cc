const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
let lines = [];
rl.on('line', function (l) {
    lines.push(l.trim());
}).on('close', function () {
    var T = parseInt(lines[0]);
    var tobni = lines.slice(1, T + 1);
    var K = parseInt(lines[T + 1]);
    var orders = lines.slice(T + 2, T + K + 1);

    for (var o of orders) {
        var n = o.split(' ')[0] - 1;
        var state = new Array(T).fill(0);
        state[n] = o.split(' ')[1];

        // 왼쪽으로 쭉
        for (var i = n; i > 0; i--) {
            if (tobni[i][6] == tobni[i - 1][2]) break;
            state[i - 1] = state[i] * -1;
        }
        // 오른쪽으로 쭉
        for (var i = n; i < T; i++) {
            if (tobni[i][2] == tobni[i + 1][6]) break;
            state[i + 1] = state[i] * -1;
        }
        //console.log(state)
        tobni = tobni.map(function (s, i) {
            if (state[i] === 0) return s;
            if (state[i] === 1) return s[7] + s.slice(0, 7);
            return s.slice(1) + s[0];
        });
    }
    console.log(tobni.filter(s => s[0] == '1').length);
    process.exit();
});

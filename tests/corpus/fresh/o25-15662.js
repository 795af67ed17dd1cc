// 백준 15662 / node.js
const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
rl.on('line', function (line) {
    lines.push(line.trim());
}).on('close', function () {
    var t = parseInt(lines[0]);
    var wheels = [];
    for (var i = 1; i <= t; i++) wheels.push(lines[i]);
    var k = parseInt(lines[t + 1]);

    for (var c = 0; c < k; c++) {
        var tmp = lines[t + 1 + c].split(' ').map(Number);
        wheels = step(wheels, tmp[0] - 1, tmp[1]);
    }
    console.log('wheels', wheels);
    console.log(wheels.filter(w => w[0] == 1).length);
    process.exit();
});

function step(wheels, n, d) {
    // link[i] : i번과 i+1번이 맞물려 도는지
    let link = [];
    for (let i in wheels) {
        if (wheels[i + 1] === undefined) link.push(false);
        else link.push(wheels[i][2] != wheels[i + 1][6]);
    }
    let dirs = new Array(wheels.length).fill(0);
    dirs[n] = d;
    for (let i = n; link[i]; i++) dirs[i + 1] = -dirs[i];
    for (let i = n - 1; link[i]; i--) dirs[i] = -dirs[i + 1];

    return wheels.map(function (w, i) {
        if (dirs[i] == 1) return w.slice(-1) + w.slice(0, -1);
        if (dirs[i] == -1) return w.slice(1) + w[0];
        return w;
    });
}

var readline = require("readline");
var rl = readline.createInterface({ input: process.stdin });
var lines = [];
var saw = [];

rl.on("line", function (l) {
    lines.push(l);
}).on("close", function () {
    for (var i = 0; i < 4; i++) {
        saw.push(lines[i].split(""));
    }
    var K = +lines[4];
    for (var i = 0; i < K; i++) {
        var t = lines[4 + i].split(" ");
        if (saw[t[0] - 1]) move(t[0] - 1, +t[1], []);
        console.log(i + "번째", saw.join(" / "));
    }
    var answer = 0;
    if (saw[0][0]) answer += 1;
    if (saw[1][0]) answer += 2;
    if (saw[2][0]) answer += 4;
    if (saw[3][0]) answer += 8;
    console.log(answer);
});

function move(n, d, check) {
    check[n] = true;
    if (n > 0 && !check[n - 1] && saw[n][6] != saw[n - 1][2]) {
        move(n - 1, -d, check);
    }
    if (n < 3 && !check[n + 1] && saw[n][2] != saw[n + 1][6]) {
        move(n + 1, -d, check);
    }
    if (d == 1) {
        saw[n].unshift(saw[n].pop());
    } else {
        // 반시계
        // saw[n] = saw[n].slice(1) + saw[n][0];
        saw[n].reverse();
    }
}

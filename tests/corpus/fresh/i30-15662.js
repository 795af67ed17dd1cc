var lines = require('fs').readFileSync(0, 'utf8').trim().split('\n')
var T = Number(lines.shift())
var wheel = []
for (var i = 0; i < T; i++) {
    wheel.push(lines.shift().trim().split(''))
}
var K = Number(lines[0])

function spin(n, d) {
    if (!wheel[n]) return // undefined 에러나서 추가
    if (d == 1) wheel[n].unshift(wheel[n].pop())
    if (d == -1) wheel[n].push(wheel[n].shift())
}

function goRight(n, d) {
    if (n >= T - 1) return
    if (wheel[n][2] != wheel[n + 1][6]) {
        goRight(n + 1, -d)
        spin(n + 1, -d)
    }
}

function goLeft(n, d) {
    // 오른쪽 되면 복붙
}

for (var j = 0; j < K; j++) {
    var cmd = lines[j].split(' ').map(Number)
    console.log('명령', cmd)
    goRight(cmd[0] - 1, cmd[1])
    goLeft(cmd[0] - 1, cmd[1])
    spin(cmd[0] - 1, cmd[1])
}

var cnt = 0
wheel.forEach(function (w) {
    cnt += w[0]
})
console.log(cnt)

const lines = require('fs').readFileSync(0, 'utf8').trim().split(/\r?\n/);

function solution(T, gears, orders) {
    for (const [no, dir] of orders) {
        const cur = no - 1;
        const queue = [[cur, dir]];
        const dirOf = (i) => (Math.abs(i - cur) % 2 ? -dir : dir);

        // 왼쪽
        for (let i = cur - 1; i >= 0; i--) {
            if (gears[i][2] == gears[i + 1][6]) break;
            queue.push([i, dirOf(i)]);
        }
        // 오른쪽
        gears.slice(cur + 1).forEach((gear, j) => {
            const i = cur + 1 + j;
            if (gear[6] == gears[i - 1][2]) return; // 극이 같으면 멈춤
            queue.push([i, dirOf(i)]);
        });

        //console.log(queue)
        for (const [i, d] of queue) {
            gears[i] = gears[i].slice(-d) + gears[i].slice(0, -d);
        }
    }
    return gears.filter((g) => g.startsWith('1')).length;
}

const T = Number(lines.shift());
const gears = lines.splice(0, T);
lines.shift();
console.log(solution(T, gears, lines.map((l) => l.split(' ').map(Number))));

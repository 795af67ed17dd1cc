let input = require('fs').readFileSync(0, 'utf8').trim().split('\n');

function solution(T, list, cmds) {
    for (const [num, dir] of cmds) {
        var dirs = new Array(T).fill(0);
        dirs[num - 1] = dir;

        // 오른쪽 전파
        for (let i = num; i < T; i++) {
            if (list[i - 1][2] != list[i][6]) dirs[i] = -dirs[i - 1];
        }
        // 왼쪽 전파
        for (let i = Math.min(num, T) - 2; i >= 0; i--) {
            if (list[i + 1][6] != list[i][2]) dirs[i] = -dirs[i + 1];
        }

        list = list.map((el, i) => {
            if (dirs[i] == 1) return el.slice(-1) + el.slice(0, -1);
            if (dirs[i] == -1) return el.slice(1) + el[0];
            return el;
        });
        // console.log(list)
    }
    return list.filter(el => el[0] == '1').length;
}

const T = Number(input[0]);
const list = input.slice(1, T + 1).map(el => el.trim());
const K = Number(input[T + 1]);
const cmds = input.slice(T + 1, T + 1 + K).map(el => el.split(' ').map(Number));
console.log(solution(T, list, cmds));

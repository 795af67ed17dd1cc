const fs = require('fs');
const filePath = process.platform === 'linux' ? 0 : './input.txt';
const input = fs.readFileSync(filePath).toString().trim().split('\n');

const gears = input.slice(0, 4).map((v) => v.trim().split('').map(Number));
const K = +input[4];
const cmds = input.slice(5).map((v) => v.trim().split(' '));

const rotate = (gear, dir) => {
  if (dir === 1) {
    gear.unshift(gear.pop());
  } else {
    gear.push(gear.shift());
  }
};

function solution() {
  for (let i = 0; i < K; i++) {
    const [num, dir] = cmds[i];
    const idx = num - 1;
    const list = [[idx, dir]];

    // 왼쪽 전파
    let cur = dir;
    for (let l = idx; l > 0; l--) {
      if (gears[l][6] === gears[l - 1][2]) break;
      cur = -cur;
      list.push([l - 1, cur]);
    }
    // 오른쪽 전파
    cur = dir;
    for (let r = idx; r < 3; r++) {
      if (gears[r][2] === gears[r + 1][5]) break;
      cur = -cur;
      list.push([r + 1, cur]);
    }
    // console.log(list);
    list.forEach(([g, d]) => rotate(gears[g], d));
  }
  return gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0);
}

console.log(solution());

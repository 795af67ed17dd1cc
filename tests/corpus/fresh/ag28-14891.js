const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const gears = input.slice(0, 4).map((l) => [...l.trim()].map(Number));
const K = +input[4];

const rotate = (g, d) => {
  if (d === 1) g.unshift(g.pop());
  if (d === -1) g.push(g.shift());
};

for (let i = 0; i < K; i++) {
  const [num, dir] = input[5 + i].split(' ').map(parseInt);
  const plan = Array(4).fill(0);
  plan[num - 1] = dir;
  // 좌우 전파
  for (let j = num; j < 4; j++) {
    if (gears[j - 1][2] !== gears[j][6]) plan[j] = -plan[j - 1];
  }
  for (let j = num - 2; j >= 0; j--) {
    if (gears[j][2] !== gears[j + 1][6]) plan[j] = -plan[j + 1];
  }
  // console.log(plan);
  plan.forEach((d, j) => rotate(gears[j], d));
}

console.log(gears.reduce((acc, g, i) => acc + g[0] * 2 ** i));

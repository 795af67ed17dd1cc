// 프론트 코테 대비 (node.js)
const fs = require('fs');
// const input = fs.readFileSync('./예제.txt').toString().trim().split('\n');
const input = fs.readFileSync(0, 'utf8').trim().split('\n');

const gears = input.slice(0, 4).map((v) => v.trim().split('').map(Number));
const orders = input.slice(5).map((v) => v.trim().split(' '));

const rotate = (gear, dir) => {
  if (dir === 1) gear.unshift(gear.pop());
  else gear.push(gear.shift());
};

orders.forEach(([num, dir]) => {
  const start = num - 1;
  const targets = new Map([[start, dir]]);

  for (let i = start; i > 0; i--) {
    if (gears[i][6] === gears[i - 1][2]) break;
    targets.set(i - 1, targets.get(i) * -1);
  }
  for (let i = start; i < 3; i++) {
    if (gears[i][2] === gears[i + 1][6]) break;
    targets.set(i + 1, targets.get(i) * -1);
  }
  // console.log(targets);
  targets.forEach((d, i) => rotate(gears[i], d));
});

console.log(gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0));

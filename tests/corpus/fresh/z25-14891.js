const fs = require('fs');
const input = fs.readFileSync(0).toString().trim().split('\n');
// const input = fs.readFileSync('./input.txt').toString().trim().split('\n');

const gears = input.slice(0, 4).map((v) => v.trim().split('').map(Number));
const K = Number(input[4]);
const commands = input.slice(4, 4 + K).map((v) => v.split(' '));

function rotate(gear, dir) {
  if (dir === 1) gear.unshift(gear.pop());
  else gear.push(gear.shift());
}

for (const [num, dir] of commands) {
  const dirs = [0, 0, 0, 0];
  const idx = num - 1;
  dirs[idx] = dir;

  // 회전 방향 먼저 정하기
  for (let i = 0; i < 3; i++) {
    if (i >= idx && gears[i][2] !== gears[i + 1][6]) dirs[i + 1] = -dirs[i];
  }
  for (let i = 3; i > 0; i--) {
    if (i <= idx && gears[i][6] !== gears[i - 1][2]) dirs[i - 1] = -dirs[i];
  }

  gears.forEach((gear, i) => {
    if (dirs[i]) rotate(gear, dirs[i]);
  });
}

console.log(gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0));

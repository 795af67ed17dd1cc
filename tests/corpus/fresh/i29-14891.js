const fs = require("fs");
// const input = fs.readFileSync("./input.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];
const orders = input.slice(5).map((v) => v.trim().split(" "));
let visited = [];

const rotate = (gear, dir) => {
  if (dir === 1) gear.unshift(gear.pop());
  else if (dir === -1) gear.push(gear.shift());
};

for (const [num, dir] of orders) {
  const idx = num - 1;
  const dirs = Array(4).fill(0);
  dirs[idx] = dir;

  // 왼쪽 전파
  for (let i = idx; i > 0; i--) {
    if (gears[i][6] === gears[i - 1][2]) break;
    dirs[i - 1] = -dirs[i];
  }
  // 오른쪽 전파
  for (let i = idx; i < 3; i++) {
    if (gears[i][2] === gears[i + 1][6]) break;
    dirs[i + 1] = -dirs[i];
  }
  // console.log(dirs);
  dirs.forEach((d, i) => rotate(gears[i], d));
}

const answer = gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0);
console.log(answer);

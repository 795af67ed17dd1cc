const filePath = process.platform === "linux" ? 0 : "./예제.txt";
const input = require("fs").readFileSync(filePath).toString().trim().split("\n");

const gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];
const orders = input.slice(5, 5 + K).map((v) => v.trim().split(" "));

// 1: 시계, -1: 반시계
const turn = (gear, dir) => {
  if (dir === 1) gear.unshift(gear.pop());
  else gear.push(gear.shift());
};

function solution() {
  for (const [num, dir] of orders) {
    const start = num - 1;
    const todo = [[start, dir]];

    let d = dir;
    for (let i = start; i > 0; i--) {
      if (gears[i][6] === gears[i - 1][2]) break;
      d = -d;
      todo.push([i - 1, d]);
    }
    d = dir;
    for (let i = start; i < 3; i++) {
      if (gears[i][2] === gears[i + 1][6]) break;
      d = -d;
      todo.push([i + 1, d]);
    }
    // console.table(gears);
    todo.forEach(([i, dd]) => turn(gears[i], dd));
  }
  return gears.reduce((acc, cur, i) => acc + cur[0] * 2 ** i, 0);
}

console.log(solution());

const fs = require("fs");
const filePath = process.platform === "linux" ? 0 : "./input.txt";
const input = fs.readFileSync(filePath).toString().trim().split("\n");

const gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];
const orders = input.slice(5).map((v) => v.trim().split(" "));

function solution(gears, orders) {
  for (const [num, dir] of orders) {
    const dirs = new Array(4).fill(0);
    dirs[num - 1] = dir;

    // 왼쪽 전파
    for (let i = num - 1; i > 0; i--) {
      if (gears[i][6] === gears[i - 1][2]) break;
      dirs[i - 1] = dirs[i] * -1;
    }
    // 오른쪽 전파
    for (let i = num - 1; i < 3; i++) {
      if (gears[i][2] === gears[i + 1][6]) break;
      dirs[i + 1] = dirs[i] * -1;
    }
    // console.log(dirs);

    dirs.forEach((d, i) => {
      if (d === 1) gears[i].unshift(gears[i].pop());
      else gears[i].push(gears[i].shift());
    });
  }
  return gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0);
}

console.log(solution(gears, orders));

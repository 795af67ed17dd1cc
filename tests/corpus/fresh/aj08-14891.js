// 프론트 코테 대비 - 백준 14891
const input = require("fs").readFileSync(0).toString().trim().split("\n");

const gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];
const orders = input.slice(5, 5 + K).map((v) => v.trim().split(" "));

const rotate = (g, dir) => {
  if (dir === 1) g.unshift(g.pop());
  else g.push(g.shift());
};

function solution() {
  for (const [num, dir] of orders) {
    const before = [...gears]; // 회전 전 상태
    const start = num - 1;
    rotate(gears[start], dir);

    let l = start;
    let ld = dir;
    while (l > 0 && before[l][6] !== before[l - 1][2]) {
      ld *= -1;
      rotate(gears[--l], ld);
    }

    let r = start;
    let rd = dir;
    while (r < 3 && before[r][2] !== before[r + 1][6]) {
      rd *= -1;
      rotate(gears[++r], rd);
    }
    // console.table(gears);
  }
  return gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0);
}

console.log(solution());

const fs = require("fs");
const input = fs.readFileSync(0).toString().trim().split("\n");

let gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];

function rotate(idx, dir) {
  if (dir === 1) {
    gears[idx].unshift(gears[idx].pop());
  } else {
    gears[idx].push(gears[idx].shift());
  }
}

function go(idx, dir, from) {
  rotate(idx, dir);
  // 왼쪽 톱니
  if (idx > 0 && from !== idx - 1 && gears[idx][6] !== gears[idx - 1][2]) {
    go(idx - 1, dir * -1, idx);
  }
  // 오른쪽 톱니
  if (idx < 3 && from !== idx + 1 && gears[idx][2] !== gears[idx + 1][6]) {
    go(idx + 1, dir * -1, idx);
  }
}

for (let i = 5; i < 5 + K; i++) {
  const [num, dir] = input[i].split(" ");
  go(num - 1, dir, -5);
}

let answer = 0;
gears.forEach((g, i) => {
  if (g[0] === 1) answer += 2 ^ i;
});
console.log(answer);

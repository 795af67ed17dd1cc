// 프론트 코테 대비 js로 다시 풀기
const fs = require("fs");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\n");
const input = fs.readFileSync(0, "utf8").trim().split("\n").map((v) => v.trim());

const gears = input.slice(0, 4).map((v) => [...v].map(Number));
const K = +input[4];

for (const line of input.slice(5, 5 + K)) {
  const [num, dir] = line.split(" ");
  const plan = Array(4).fill(0);
  plan[num - 1] = dir;

  // 양옆으로 전파
  for (let i = num - 1; i < 3 && gears[i][2] !== gears[i + 1][6]; i++) plan[i + 1] = -plan[i];
  for (let i = num - 1; i > 0 && gears[i][6] !== gears[i - 1][2]; i--) plan[i - 1] = -plan[i];

  plan.forEach((p, i) => {
    if (!p) return;
    if (p === 1) gears[i].unshift(gears[i].pop());
    else gears[i].push(gears[i].shift());
  });
  // console.table(gears);
}

console.log(gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0));

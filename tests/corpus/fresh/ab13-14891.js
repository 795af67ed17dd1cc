const fs = require("fs");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\r\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

let gear = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];
const cmds = input.slice(5, K).map((v) => v.split(" ").map(Number));
var answer = 0;
let visited = [];

function 회전(idx, dir) {
  if (dir === 1) gear[idx].unshift(gear[idx].pop());
  else gear[idx].push(gear[idx].shift());
}

cmds.forEach(([no, dir]) => {
  const start = no - 1;
  const plan = new Map();
  plan.set(start, dir);
  // 한칸 떨어지면 반대, 두칸이면 같은 방향
  const getDir = (i) => (Math.abs(i - start) % 2 ? -dir : dir);

  for (let i = start + 1; i < 4; i++) {
    if (gear[i - 1][2] === gear[i][6]) continue;
    plan.set(i, getDir(i));
  }
  for (let i = start - 1; i >= 0; i--) {
    if (gear[i + 1][6] === gear[i][2]) continue;
    plan.set(i, getDir(i));
  }
  // console.log(plan);
  for (const [i, d] of plan) 회전(i, d);
});

// console.table(gear)
answer = gear.reduce((acc, cur, i) => acc + cur[0] * 2 ** i, 0);
console.log(answer);

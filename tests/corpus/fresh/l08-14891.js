const fs = require("fs");
// const input = fs.readFileSync("input.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const wheels = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const orders = input.slice(5).map((v) => v.trim().split(" "));

const 회전 = (idx, dir) => {
  if (dir === 1) wheels[idx].unshift(wheels[idx].pop());
  else wheels[idx].push(wheels[idx].shift());
};

orders.forEach(([no, dir]) => {
  const start = no - 1;
  const stack = [[start, dir]];

  // 왼쪽
  let cur = dir;
  for (let i = start; i > 0; i--) {
    if (wheels[i][6] === wheels[i - 1][2]) break;
    cur = -cur;
    stack.push([i - 1, cur]);
  }
  // 오른쪽
  cur = dir;
  for (let i = start; i < 3; i++) {
    if (wheels[i][2] === wheels[i + 1][6]) break;
    cur = -cur;
    stack.push([i + 1, cur]);
  }
  // console.log(stack);
  while (stack.length) 회전(...stack.pop());
});

console.log(wheels.reduce((acc, w, i) => acc + w[0] * 2 ** i, 0));

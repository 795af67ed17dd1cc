const fs = require("fs");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

let gears = [];
for (let i = 0; i < 4; i++) {
  gears.push(input[i].trim().split("").map(Number));
}
const K = Number(input[4]);

for (let i = 5; i < 5 + K; i++) {
  let [num, dir] = input[i].trim().split(" ");
  num = num - 1;
  let todo = [[num, dir]]; // 돌릴 애들

  let d = dir;
  for (let j = num; j < 3; j++) {
    if (gears[j][2] === gears[j + 1][6]) break;
    d = d * -1;
    todo.push([j + 1, d]);
  }
  d = dir;
  for (let j = num; j > 0; j--) {
    if (gears[j][6] === gears[j - 1][2]) break;
    d = d * -1;
    todo.push([j - 1, d]);
  }
  // console.log(todo);
  for (let [a, b] of todo) {
    if (b === 1) gears[a].unshift(gears[a].pop());
    else gears[a].push(gears[a].shift());
  }
}

let answer = 0;
gears.forEach((g, i) => {
  answer += g[0] * 2 ** i;
});
console.log(answer);

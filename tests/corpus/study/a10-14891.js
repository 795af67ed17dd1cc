const fs = require("fs");
// const input = fs.readFileSync("./input.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const gears = input.slice(0, 4).map((v) => v.trim().split(""));
const K = +input[4];

const 회전 = (arr, dir) => {
  if (dir === 1) arr.unshift(arr.pop());
  else arr.push(arr.shift());
};

for (let i = 5; i < 5 + K; i++) {
  let [num, dir] = input[i].split(" ");
  num = num - 1;
  const before = [...gears]; // 돌리기 전 상태

  회전(gears[num], dir);

  let d = dir;
  for (let j = num + 1; j < 4; j++) {
    if (before[j - 1][2] === before[j][6]) break;
    d *= -1;
    회전(gears[j], d);
  }
  d = dir;
  for (let j = num - 1; j >= 0; j--) {
    if (before[j + 1][6] === before[j][2]) break;
    d *= -1;
    회전(gears[j], d);
  }
}

let answer = 0;
gears.forEach((g, idx) => {
  if (g[0]) answer += 2 ** idx;
});
console.log(answer);

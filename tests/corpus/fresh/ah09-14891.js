// 프론트 준비중이라 js로 풉니다
const fs = require("fs");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const gears = input.slice(0, 4).map((l) => l.trim().split("").map(Number));
const K = +input[4];

const turn = (arr, dir) => {
  if (dir === 1) arr.unshift(arr.pop());
  else arr.push(arr.shift());
};

for (let t = 0; t < K; t++) {
  const [num, dir] = input[5 + t].trim().split(" ");
  const cur = num - 1;
  const jobs = new Map([[cur, dir]]);

  for (let i = cur - 1; i > 0; i--) {
    if (gears[i][2] === gears[i + 1][6]) break;
    jobs.set(i, -jobs.get(i + 1));
  }
  for (let i = cur + 1; i < 4; i++) {
    if (gears[i][6] === gears[i - 1][2]) break;
    jobs.set(i, -jobs.get(i - 1));
  }
  // console.log(jobs);
  jobs.forEach((d, i) => turn(gears[i], d));
}

console.log(gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0));

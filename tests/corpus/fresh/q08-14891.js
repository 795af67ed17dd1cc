// 톱니바퀴 - 시뮬레이션
const fs = require("fs");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const gears = input.slice(0, 4).map((v) => v.trim().split(""));
const K = +input[4];

const rotate = (arr, dir) => {
  if (dir === 1) arr.unshift(arr.pop());
  else if (dir === -1) arr.push(arr.shift());
};

function solution() {
  for (let i = 5; i < 5 + K; i++) {
    const [num, dir] = input[i].trim().split(" ");
    const idx = num - 1;
    const dirs = [0, 0, 0, 0];
    dirs[idx] = dir;

    // 왼쪽 확인
    let l = idx;
    while (l > 0 && gears[l][6] !== gears[l - 1][2]) {
      dirs[l - 1] = dirs[l] * -1;
      l--;
    }
    // 오른쪽 확인
    let r = idx;
    while (r < 3 && gears[r][2] !== gears[r + 1][6]) {
      dirs[r + 1] = dirs[r] * -1;
      r++;
    }
    // console.log(dirs);
    dirs.forEach((d, j) => rotate(gears[j], d));
  }
  return gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0);
}

console.log(solution());

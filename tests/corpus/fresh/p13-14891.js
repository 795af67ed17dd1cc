// 백준 14891 (골드5)
const fs = require("fs");
const input = fs.readFileSync(0).toString().trim().split("\n");

let gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];

function solution() {
  for (let i = 5; i < 5 + K; i++) {
    let [num, dir] = input[i].trim().split(" ");
    num = num - 1;
    const list = [{ idx: num, d: dir }];

    // 왼쪽 체크
    let l = num - 1;
    let ld = -dir;
    while (l > 0 && gears[l][2] !== gears[l + 1][6]) {
      list.push({ idx: l, d: ld });
      ld = -ld;
      l--;
    }
    // 오른쪽 체크
    let r = num + 1;
    let rd = -dir;
    while (r < 4 && gears[r][6] !== gears[r - 1][2]) {
      list.push({ idx: r, d: rd });
      rd = -rd;
      r++;
    }
    // console.log(list);

    list.forEach(({ idx, d }) => {
      if (d === 1) {
        gears[idx].unshift(gears[idx].pop());
      } else {
        gears[idx].push(gears[idx].shift());
      }
    });
    // console.table(gears);
  }
  return gears.reduce((acc, cur, i) => acc + cur[0] * 2 ** i, 0);
}

console.log(solution());

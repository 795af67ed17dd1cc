const fs = require('fs');
// const input = fs.readFileSync('./예제.txt').toString().trim().split('\n');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

let gears = input.slice(0, 4).map((v) => v.trim().split(''));
let k = Number(input[4]);

function 회전(arr, dir) {
  if (dir === 1) {
    arr.unshift(arr.pop());
  } else {
    arr.push(arr.shift());
  }
}

for (let i = 5; i < 4 + k; i++) {
  let [num, dir] = input[i].trim().split(' ');
  let idx = num - 1;
  // 맞닿은 부분 미리 저장
  let L = gears.map((g) => g[6]);
  let R = gears.map((g) => g[2]);
  회전(gears[idx], dir);

  let d1 = dir;
  for (let j = idx; j > 0 && L[j] !== R[j - 1]; j--) {
    d1 = d1 * -1;
    회전(gears[j - 1], d1);
  }
  let d2 = dir;
  for (let j = idx; j < 3 && R[j] !== L[j + 1]; j++) {
    d2 = d2 * -1;
    회전(gears[j + 1], d2);
  }
  // console.log(gears);
}

let answer = 0;
gears.forEach((g, i) => {
  if (g[0] === '1') answer += 2 ** i;
});
console.log(answer);

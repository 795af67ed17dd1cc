const fs = require('fs');
// let input = fs.readFileSync('예제.txt').toString().split('\n');
let input = fs.readFileSync(0).toString().trim().split('\n');

let gears = [];
for (let i = 0; i < 4; i++) {
  gears.push(input[i].trim().split(''));
}
let K = Number(input[4]);

function rotate(arr, dir) {
  if (dir === 1) arr.unshift(arr.pop());
  else arr.push(arr.shift());
}

for (let i = 5; i < K + 4; i++) {
  let [n, dir] = input[i].split(' ').map(Number);
  n = n - 1;
  let before = [...gears]; // 돌기 전 상태 복사
  rotate(gears[n], dir);

  let d = dir;
  for (let j = n; j < 3; j++) {
    if (before[j][2] == before[j + 1][6]) break;
    d = d * -1;
    rotate(gears[j + 1], d);
  }
  d = dir;
  for (let j = n; j > 0; j--) {
    if (before[j][6] == before[j - 1][2]) break;
    d = d * -1;
    rotate(gears[j - 1], d);
  }
  //console.log(gears)
}

let answer = 0;
gears.forEach((g, i) => {
  if (g[0] == 1) answer += 2 ** i
})
console.log(answer);

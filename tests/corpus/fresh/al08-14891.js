// 프론트 독학하면서 하루 한 문제
const input = require('fs').readFileSync(0).toString().trim().split('\n');
// const input = require('fs').readFileSync('./예제.txt').toString().trim().split('\n');

const wheels = input.slice(0, 4).map((v) => v.trim().split('').map(Number));
const K = +input[4];

const 회전 = (arr, dir) => {
  if (dir === 1) arr.unshift(arr.pop());
  else arr.push(arr.shift());
};

for (let t = 0; t < K; t++) {
  const [num, dir] = input[5 + t].trim().split(' ');
  const idx = num - 1;
  const before = [...wheels];

  회전(wheels[idx], dir);

  let d1 = -dir;
  for (let i = idx - 1; i >= 0; i--) {
    if (before[i][2] === before[i + 1][6]) break; // 같은 극
    회전(wheels[i], d1);
    d1 = -d1;
  }
  let d2 = -dir;
  for (let i = idx + 1; i < 4; i++) {
    if (before[i][6] === before[i - 1][2]) break;
    회전(wheels[i], d2);
    d2 = -d2;
  }
  // console.table(wheels);
}

console.log(wheels.reduce((acc, w, i) => acc + w[0] * 2 ** i, 0));

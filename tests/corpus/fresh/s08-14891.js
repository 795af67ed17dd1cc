const input = require('fs').readFileSync(0).toString().trim().split('\n');
const gears = input.slice(0, 4).map(v => v.trim().split(''));
const K = +input[4];

function rotate(arr, dir) {
  if (dir === 1) arr.unshift(arr.pop());
  else arr.push(arr.shift());
}

for (let i = 5; i < 5 + K; i++) {
  let [num, dir] = input[i].split(' ');
  num = num - 1;
  const list = [[num, dir]];
  // 왼쪽 확인
  let d = dir;
  for (let j = num; j > 0; j--) {
    if (gears[j][6] === gears[j - 1][2]) break;
    d *= -1;
    list.push([j - 1, d]);
  }
  // 오른쪽 확인
  for (let j = num; j < 3; j++) {
    if (gears[j][2] === gears[j + 1][6]) break;
    d *= -1;
    list.push([j + 1, d]);
  }
  // console.log(list);
  list.forEach(([n, x]) => rotate(gears[n], x));
}

console.log(gears.reduce((s, g, i) => s + g[0] * 2 ** i, 0));

const fs = require('fs');
const input = fs.readFileSync(0).toString().trim().split('\n');

let gears = input.slice(0, 4).map((v) => v.trim().split('').map(Number));
let K = Number(input[4]);

// 톱니 하나 돌리기
function rotate(arr, dir) {
  if (dir === 1) {
    arr.unshift(arr.pop());
  } else {
    arr.push(arr.shift());
  }
}

for (let i = 5; i < 5 + K; i++) {
  let [num, dir] = input[i].trim().split(' ');
  let idx = num - 1;
  let stack = [[idx, dir]];
  let leftFlag = true;
  let rightFlag = true;

  // 1칸, 2칸, 3칸 떨어진 톱니 순서대로 확인
  for (let step = 1; step <= 3; step++) {
    let d = step % 2 === 1 ? dir * -1 : dir * 1;
    if (leftFlag && idx - step >= 0 && gears[idx - step][2] !== gears[idx - step + 1][6]) {
      stack.push([idx - step, d]);
    } else {
      leftFlag = false;
    }
    if (rightFlag && idx + step < 4 && gears[idx + step][6] !== gears[idx + step - 1][2]) {
      stack.push([idx + step, d]);
    } else {
      rightFlag = false;
    }
  }
  // console.log(stack);
  stack.forEach(([n, d]) => rotate(gears[n], d));
}

const answer = gears.reduce((acc, cur, i) => acc + cur[0] * 2 ** i);
console.log(answer);

// 14891 톱니바퀴
const fs = require('fs');
// const input = fs.readFileSync('./input.txt').toString().trim().split('\n');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

let gears = [];
for (let i = 0; i < 4; i++) {
  gears.push(input[i].trim().split('').map(Number));
}
const K = Number(input[4]);
let count = 0;

function rotate(n, d) {
  if (d === 1) {
    let x = gears[n].pop();
    gears[n].unshift(x);
  } else {
    let x = gears[n].shift();
    gears[n].push(x);
  }
}

function checkLeft(n, d, list) {
  if (n <= 0) return;
  if (gears[n][2] !== gears[n - 1][6]) {
    list.push([n - 1, -d]);
    checkLeft(n - 1, -d, list);
  }
}

function checkRight(n, d, list) {
  if (n >= 3) return;
  if (gears[n][2] !== gears[n + 1][6]) {
    list.push([n + 1, -d]);
    checkRight(n + 1, -d, list);
  }
}

// function solution(n, d) {
//   let visited = [false, false, false, false];
//   let queue = [[n, d]];
//   while (queue.length) {
//     let [a, b] = queue.shift();
//   }
// }

for (let i = 4; i < 4 + K; i++) {
  let [n, d] = input[i].split(' ').map(Number);
  if (n < 1 || n > 4) continue;
  n = n - 1;
  let list = [[n, d]];
  checkLeft(n, d, list);
  checkRight(n, d, list);
  // console.log(list);
  for (let j = 0; j < list.length; j++) {
    rotate(list[j][0], list[j][1]);
    count++;
  }
  // console.table(gears);
}

let answer = 0;
if (gears[0][0] === 1) answer += 1;
if (gears[1][0] === 1) answer += 2;
if (gears[2][0] === 1) answer += 4;
if (gears[3][0] === 1) answer += 8;
console.log(answer);

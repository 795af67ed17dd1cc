const fs = require('fs');
// const input = fs.readFileSync('./input.txt').toString().trim().split('\n');
const input = fs.readFileSync(0).toString().trim().split('\n');

let gears = [];
for (let i = 0; i < 4; i++) {
  gears.push(input[i].trim().split(''));
}
const K = Number(input[4]);
const orders = input.slice(4, 4 + K).map((v) => v.split(' ').map(Number));
let visited = [];

function rotate(idx, dir) {
  if (dir === 1) {
    let x = gears[idx].pop();
    gears[idx].unshift(x);
  } else if (dir === -1) {
    let x = gears[idx].shift();
    gears[idx].push(x);
  }
}

// 맞닿은 부분 미리 저장
function getPoles() {
  let poles = [];
  for (let i = 0; i < 4; i++) {
    poles.push({ left: gears[i][6], right: gears[i][2] });
  }
  return poles;
}

function solution() {
  for (let t = 0; t < orders.length; t++) {
    let num = orders[t][0] - 1;
    let dir = orders[t][1];
    if (num > 3) continue;
    const poles = getPoles();
    let dirs = [0, 0, 0, 0];
    dirs[num] = dir;

    let cur = num;
    while (cur > 0 && poles[cur].left !== poles[cur - 1].right) {
      dirs[cur - 1] = dirs[cur] * -1;
      cur--;
    }
    cur = num;
    while (cur < 3 && poles[cur].right !== poles[cur + 1].left) {
      dirs[cur + 1] = dirs[cur] * -1;
      cur++;
    }
    // console.log(dirs);
    dirs.forEach((d, i) => {
      rotate(i, d);
    });
  }

  let answer = 0;
  for (let i = 0; i < 4; i++) {
    if (gears[i][0]) {
      answer += Math.pow(2, i);
    }
  }
  return answer;
}

console.log(solution());

const fs = require('fs');
// const input = fs.readFileSync('예제.txt').toString().trim().split('\n');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

const wheels = input.splice(0, 4).map((v) => [...v.trim()]);
const K = +input.shift();

const spin = (arr, dir) => {
  if (dir === 1) return [arr[7], ...arr.slice(0, 7)];
  return [...arr.slice(1), arr[0]];
};

function solution() {
  for (let t = 0; t < K; t++) {
    const [num, dir] = input[t].trim().split(' ');
    const idx = num - 1;
    const targets = [[idx, dir]];

    // 왼쪽 전파
    let cur = dir;
    for (let i = idx; i > 0; i--) {
      if (wheels[i][6] === wheels[i - 1][2]) break;
      cur = -cur;
      targets.push([i - 1, cur]);
    }
    // 오른쪽 전파
    cur = dir;
    for (let i = idx; i < 3; i++) {
      if (wheels[i][2] === wheels[i + 1][6]) break;
      cur = -cur;
      targets.push([i + 1, cur]);
    }

    targets.forEach(([i, d]) => {
      wheels[i] = spin(wheels[i], d);
    });
    // console.table(wheels);
  }

  return wheels.reduce((acc, w, i) => (w[0] ? acc + 2 ** i : acc), 0);
}

console.log(solution());

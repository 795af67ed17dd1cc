const input = require('fs').readFileSync(0).toString().trim().split('\n');
const wheels = input.slice(0, 4).map((v) => v.trim().split('').map(Number));
const K = +input[4];

const rotate = (w, dir) => {
  if (dir === 1) w.unshift(w.pop());
  else w.push(w.shift());
};

// step: 퍼져나가는 쪽
const go = (idx, dir, step) => {
  if (step <= 0 && idx > 0 && wheels[idx - 1][2] !== wheels[idx][6]) go(idx - 1, -dir, -1);
  if (step >= 0 && idx < 3 && wheels[idx + 1][6] !== wheels[idx][2]) go(idx + 1, -dir, 1);
  rotate(wheels[idx], dir);
};

for (let i = 0; i < K; i++) {
  const [num, dir] = input[5 + i].trim().split(' ');
  go(num - 1, dir, 0);
}

console.log(wheels.reduce((acc, w, i) => acc + w[0] * (2 ^ i), 0));

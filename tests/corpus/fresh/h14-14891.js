const fs = require('fs');
const path = process.platform === 'linux' ? 0 : './input.txt';
const lines = fs.readFileSync(path).toString().trim().split('\n');

const gears = lines.slice(0, 4).map((l) => l.trim().split('').map(Number));
const K = Number(lines[4]);
const commands = lines.slice(5, 5 + K).map((l) => {
  const [n, d] = l.trim().split(' ');
  return { index: n - 1, dir: d };
});

const rotate = (gear, dir) => {
  if (dir === 1) {
    gear.unshift(gear.pop());
  } else {
    gear.push(gear.shift());
  }
};

// 맞닿은 극이 다른지
const getJoints = () => [0, 1, 2].map((i) => gears[i][2] !== gears[i + 1][6]);

function solution() {
  commands.forEach(({ index, dir }) => {
    const joints = getJoints();
    const jobs = [[index, dir]];

    let cur = dir;
    for (let i = index; i < 3 && joints[i]; i++) {
      cur = -cur;
      jobs.push([i + 1, cur]);
    }
    cur = dir;
    for (let i = index - 1; i >= 0 && joints[i]; i--) {
      cur = -cur;
      jobs.push([i, cur]);
    }
    // console.log(jobs);
    jobs.forEach(([i, d]) => rotate(gears[i], d));
  });

  return gears.reduce((acc, g, i) => acc + g[0] * (2 ^ i), 0);
}

console.log(solution());

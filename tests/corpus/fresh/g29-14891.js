const fs = require('fs');
const input = fs.readFileSync(0, 'utf8').trim().split('\n');

const gears = input.slice(0, 4).map((v) => v.trim().split('').map(Number));
const orders = input.slice(5).map((v) => v.split(' ').map(Number));

const rotate = (gear, dir) => {
  if (dir === 1) gear.unshift(gear.pop());
  if (dir === -1) gear.push(gear.shift());
};

// 맞닿은 극이 다른지 미리 구해둔다
const getLinks = () => {
  const links = [false, false, false];
  for (const i in links) {
    links[i] = gears[i][2] !== gears[i + 1]?.[6];
  }
  return links;
};

function solution() {
  orders.forEach(([num, dir]) => {
    const links = getLinks();
    const dirs = Array(4).fill(0);
    dirs[num - 1] = dir;

    for (let i = num; i < 4; i++) {
      if (!links[i - 1]) break;
      dirs[i] = -dirs[i - 1];
    }
    for (let i = num - 2; i >= 0; i--) {
      if (!links[i]) break;
      dirs[i] = -dirs[i + 1];
    }
    gears.forEach((g, i) => rotate(g, dirs[i]));
  });

  return gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0);
}

console.log(solution());

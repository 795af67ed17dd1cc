const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');

const gears = input.slice(0, 4).map((v) => v.trim().split(''));
const orders = input.slice(5).map((v) => v.trim().split(' ').map(Number));

const rotate = (gear, dir) => {
  if (dir === 1) gear.unshift(gear.pop());
  else gear.push(gear.shift());
};

function solution(gears, orders) {
  for (const [num, dir] of orders) {
    const cur = num - 1;
    const list = [[cur, dir]];
    const dirOf = (i) => (Math.abs(i - cur) % 2 ? -dir : dir);

    // 오른쪽 확인
    [0, 1, 2, 3].filter((i) => i > cur).forEach((i) => {
      if (gears[i - 1][2] === gears[i][6]) return;
      list.push([i, dirOf(i)]);
    });
    // 왼쪽 확인
    [3, 2, 1, 0].filter((i) => i < cur).forEach((i) => {
      if (gears[i + 1][6] === gears[i][2]) return;
      list.push([i, dirOf(i)]);
    });

    // console.log(list);
    list.forEach(([i, d]) => rotate(gears[i], d));
  }

  return gears.reduce((acc, g, i) => (g[0] ? acc + 2 ** i : acc), 0);
}

console.log(solution(gears, orders));

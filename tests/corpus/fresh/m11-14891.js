const fs = require("fs");
// const input = fs.readFileSync("./예제.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const wheels = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];

const spin = (wheel, dir) => {
  if (dir === 1) wheel.unshift(wheel.pop());
  else wheel.push(wheel.shift());
};

// side : -1 왼쪽으로 전파, 1 오른쪽으로 전파
const spread = (idx, dir, side) => {
  const next = idx + side;
  if (!wheels[next]) return;
  const [me, you] = side === 1 ? [2, 6] : [6, 2];
  if (wheels[idx][me] === wheels[next][you]) return;
  spread(next, -dir, side);
  spin(wheels[next], -dir);
};

for (let i = 5; i < 5 + K; i++) {
  const [num, dir] = input[i].split(" ");
  spread(num - 1, dir, -1);
  spread(num - 1, dir, 1);
  spin(wheels[num - 1], dir);
  // console.table(wheels);
}

console.log(wheels.reduce((acc, cur, i) => acc + cur[0] * 2 ** i));

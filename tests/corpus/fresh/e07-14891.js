const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");

const gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const K = +input[4];

const rotate = (arr, dir) => {
  if (dir === 1) arr.unshift(arr.pop());
  else arr.push(arr.shift());
};

// from: 어디서 왔는지
function go(idx, dir, from) {
  if (idx > 0 && from !== idx - 1 && gears[idx][6] !== gears[idx - 1][2]) go(idx - 1, -dir, idx);
  if (idx < 3 && from !== idx + 1 && gears[idx][2] !== gears[idx + 1][6]) go(idx + 1, -dir, idx);
  rotate(gears[idx], dir);
}

for (let i = 0; i < K; i++) {
  const [num, dir] = input[5 + i].trim().split(" ");
  go(num - 1, dir, null);
}

let answer = 0;
gears.forEach((g, i) => {
  if (g[0]) answer += 2 ^ i;
});
console.log(answer);

const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
// const input = require("fs").readFileSync("./예제.txt").toString().split("\n");

const wheels = input.slice(0, 4).map((v) => v.trim().split(""));
const K = +input[4];

const rotate = (wheel, dir) => {
  if (dir === 1) wheel.unshift(wheel.pop());
  else wheel.push(wheel.shift());
};

for (let i = 5; i < 5 + K; i++) {
  const [num, dir] = input[i].trim().split(" ");
  const stack = [[num - 1, dir]];
  const picked = new Map();

  while (stack.length) {
    const [cur, d] = stack.pop();
    if (picked.has(cur)) continue;
    picked.set(cur, d);
    // 양 옆 확인
    if (cur > 0 && wheels[cur - 1][2] !== wheels[cur][6]) stack.push([cur - 1, d * -1]);
    if (cur < 3 && wheels[cur + 1][6] !== wheels[cur][2]) stack.push([cur + 1, d * -1]);
  }

  picked.forEach((d, idx) => rotate(wheels[idx], d));
}

console.log(wheels.reduce((acc, w, i) => (w[0] ? acc + 2 ** i : acc), 0));

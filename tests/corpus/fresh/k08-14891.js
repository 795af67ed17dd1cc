const fs = require("fs");
// const input = fs.readFileSync("./ex.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");

const wheels = input.slice(0, 4).map((v) => v.trim().split(""));
const K = +input[4];

const spin = (arr, d) => {
  if (d === 1) arr.unshift(arr.pop());
  else arr.push(arr.shift());
};

for (let t = 0; t < K; t++) {
  let [n, d] = input[5 + t].split(" ").map(Number);
  n--;
  const todo = [[n, d]]; // 돌릴 애들
  for (let i = n, c = d; i > 0 && wheels[i][6] !== wheels[i - 1][2]; i--) {
    c = -c;
    todo.push([i - 1, c]);
  }
  for (let i = n, c = d; i < 3 && wheels[i][2] !== wheels[i + 1][6]; i++) {
    c = -c;
    todo.push([i + 1, c]);
  }
  todo.forEach(([x, y]) => spin(wheels[x], y));
}

// S극이면 1 2 4 8
console.log(wheels.reduce((acc, w, i) => (w[0] ? acc + 2 ** i : acc), 0));

const rl = require("readline").createInterface({ input: process.stdin });
const input = [];

function rotate(gear, dir) {
  if (dir === 1) gear.unshift(gear.pop());
  else gear.push(gear.shift());
}

rl.on("line", (line) => input.push(line)).on("close", () => {
  const gears = input.slice(0, 4).map((row) => row.split("").map(Number));
  const k = Number(input[4]);
  for (let i = 0; i < k; i++) {
    const [num, dir] = input[5 + i].split(" ").map(Number);
    const todo = [[num - 1, dir]];
    let d = dir;
    for (let j = num - 1; j > 0; j--) {
      if (gears[j][6] === gears[j - 1][2]) break;
      d = -d;
      todo.push([j - 1, d]);
    }
    d = dir;
    for (let j = num - 1; j < 3; j++) {
      if (gears[j][2] === gears[j + 1][6]) break;
      d = -d;
      todo.push([j + 1, d]);
    }
    for (const [idx, way] of todo) rotate(gears[idx], way);
  }
  let answer = 0;
  for (let i = 0; i < 4; i++) {
    if (gears[i][0] === 1) answer += 2 ** i;
  }
  console.log(answer);
});

// A right solution to boj-14891.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
let gears = lines.slice(0, 4);
for (const line of lines.slice(5)) {
  const [number, way] = line.split(" ").map(Number);
  const plan = [0, 0, 0, 0];
  plan[number - 1] = way;
  for (let i = number - 1; i > 0 && gears[i - 1][2] !== gears[i][6]; i--) plan[i - 1] = -plan[i];
  for (let i = number - 1; i < 3 && gears[i][2] !== gears[i + 1][6]; i++) plan[i + 1] = -plan[i];
  gears = gears.map((teeth, i) => teeth.slice(-plan[i]) + teeth.slice(0, -plan[i]));
}
console.log(gears.reduce((score, teeth, i) => score + (teeth[0] << i), 0));

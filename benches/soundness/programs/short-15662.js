const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const t = Number(lines[0]);
const gears = lines.slice(1, t + 1);

function turn(i, way) {
  const cut = way === 1 ? 7 : 1;
  gears[i] = gears[i].slice(cut) + gears[i].slice(0, cut);
}

for (const line of lines.slice(t + 2)) {
  const [n, way] = line.split(" ").map(Number);
  if (t <= 2) {
    if (t === 2 && gears[0][2] !== gears[1][6]) turn(2 - n, -way);
    turn(n - 1, way);
    continue;
  }
  let left = n - 1;
  let right = n - 1;
  while (left > 0 && gears[left - 1][2] !== gears[left][6]) left--;
  while (right < t - 1 && gears[right][2] !== gears[right + 1][6]) right++;
  for (let i = left; i <= right; i++) turn(i, (i + n) % 2 === 1 ? way : -way);
}
console.log(gears.filter((gear) => gear[0] === "1").length);

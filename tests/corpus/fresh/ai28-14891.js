const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const gears = input.slice(0, 4).map((v) => v.trim().split("").map(Number));
const cmds = input.slice(5).map((v) => v.split(" ").map(Number));

// 맞닿은 곳 확인
function getState() {
  const state = [];
  for (const i in gears) {
    state.push(gears[i][2] !== gears[i + 1]?.[6]);
  }
  return state;
}

function turn(i, d) {
  if (d === 1) {
    gears[i] = [gears[i][7], ...gears[i].slice(0, 7)];
  } else {
    gears[i].push(gears[i].shift());
  }
}

cmds.forEach(([num, dir]) => {
  const state = getState();
  // console.log(state);
  let idx = num - 1;
  let d = dir;
  turn(idx, d);
  while (idx > 0 && state[idx - 1]) {
    idx--;
    d = -d;
    turn(idx, d);
  }
  idx = num - 1;
  d = dir;
  while (idx < 3 && state[idx]) {
    idx++;
    d = -d;
    turn(idx, d);
  }
});

console.log(gears.reduce((acc, g, i) => acc + g[0] * 2 ** i, 0));

const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const T = +lines.shift();
const topni = lines.splice(0, T).map((s) => [...s.trim()]);
const K = +lines.shift();

// const rotate = (arr, d) => d > 0 ? [arr.pop(), ...arr] : [...arr.slice(1), arr[0]];

for (let k = 0; k < K; k++) {
  const [n, d] = lines[k].trim().split(" ");
  const s = n - 1;
  const plan = new Array(T).fill(0);
  plan[s] = d;

  // 오른쪽
  let cur = d;
  topni.forEach((g, i) => {
    if (i <= s) return;
    if (topni[i - 1][2] === g[6]) return;
    cur = -cur;
    plan[i] = cur;
  });

  // 왼쪽
  cur = d;
  for (let i = s - 1; i >= 0; i--) {
    if (topni[i + 1][6] === topni[i][2]) break;
    cur = -cur;
    plan[i] = cur;
  }

  for (let i = 0; i < T; i++) {
    switch (plan[i]) {
      case 1:
        topni[i].unshift(topni[i].pop());
        break;
      case -1:
        topni[i].push(topni[i].shift());
        break;
    }
  }
}
console.log(topni.filter((g) => g[0]).length);

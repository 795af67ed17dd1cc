const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
let lines = [];

function solution(lines) {
  const T = +lines[0];
  let arr = lines.slice(1, T + 1);
  const K = +lines[T + 1];

  for (let k = 0; k < K; k++) {
    let [n, d] = lines[T + 1 + k].split(" ").map(Number);
    n--;
    let next = [...arr]; // 다음 상태
    const spin = (i, dd) => {
      next[i] = dd == 1 ? arr[i][7] + arr[i].slice(0, 7) : arr[i].slice(1) + arr[i][0];
    };
    if (!arr[n]) continue;
    spin(n, d);

    let l = n, ld = d;
    while (l > 0 && arr[l][6] != arr[l - 1][2]) {
      ld = -ld;
      spin(--l, ld);
    }
    let r = n;
    while (r < T - 1 && arr[r][2] != arr[r + 1][6]) {
      spin(++r, -d);
    }
    arr = next;
  }

  let answer = 0;
  for (const x of arr) answer += x[0];
  return answer;
}

rl.on("line", (l) => lines.push(l.trim())).on("close", () => {
  console.log(solution(lines));
});

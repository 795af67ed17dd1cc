let lines = require('fs').readFileSync(0).toString().trim().split(/\r?\n/);
let T = Number(lines.shift());
let arr = lines.slice(0, T);
let cmds = lines.slice(T).map(v => v.split(' ').map(Number));

function doli(s, d) {
  return d > 0 ? s[7] + s.slice(0, 7) : s.slice(1) + s[0];
}

for (let [n, d] of cmds) {
  n--;
  if (!arr[n]) continue; // 런타임에러 방지
  let next = [...arr];
  next[n] = doli(arr[n], d);
  let rd = d;
  arr.forEach((g, i) => {
    if (i <= n) return;
    if (arr[i - 1][2] === g[6]) return;
    rd *= -1;
    next[i] = doli(g, rd);
  });
  let ld = d;
  for (let i = n - 1; i >= 0; i--) {
    if (arr[i][2] === arr[i + 1][6]) break;
    ld *= -1;
    next[i] = doli(arr[i], ld);
  }
  arr = next;
}
console.log(arr.filter(g => g[0]).length);

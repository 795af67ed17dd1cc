const rl = require('readline').createInterface({ input: process.stdin });
const memo = [];
rl.on('line', (l) => memo.push(l.trim())).on('close', () => {
  const T = +memo[0];
  const reel = memo.slice(1, T + 1);
  const K = +memo[T + 1];
  const cuts = memo.slice(T + 1, T + 1 + K);

  // 필름 감기
  const wind = (s, d) => (d > 0 ? s.slice(-1) + s.slice(0, -1) : s.slice(1) + s[0]);

  for (const cut of cuts) {
    let [n, d] = cut.split(' ').map(Number);
    n--;
    if (!reel[n]) continue;
    const jobs = [{ at: n, d }];
    for (let i = n - 1, w = -d; i >= 0 && reel[i][2] != reel[i + 1][6]; i--, w = -w) {
      jobs.push({ at: i, d: w });
    }
    for (let i = n + 1, w = -d; i < T && reel[n][2] != reel[i][6]; i++, w = -w) {
      jobs.push({ at: i, d: w });
    }
    jobs.map((j) => wind(reel[j.at], j.d));
  }
  console.log(reel.filter((s) => s[0] == '1').length);
});

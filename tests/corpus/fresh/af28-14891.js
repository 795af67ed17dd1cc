// 퍼블리셔 -> 프론트 준비중. 캐러셀이랑 똑같네
const raw = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const slides = raw.splice(0, 4).map((l) => [...l.trim()]);
raw.shift();

raw.forEach((line) => {
  const [no, dir] = line.trim().split(' ');
  const state = [0, 0, 0, 0];
  state[no - 1] = dir;
  for (let i = no - 1; i < 3; i++) {
    if (slides[i][2] !== slides[i + 1][6]) state[i + 1] = -state[i];
  }
  for (let i = no - 1; i > 0; i--) {
    if (slides[i][6] !== slides[i - 1][2]) state[i - 1] = -state[i];
  }
  // console.table(state);
  slides.forEach((s, i) => {
    if (state[i] === 1) s.unshift(s.pop());
    if (state[i] === -1) s.push(s.shift());
  });
});

console.log(slides.reduce((acc, s, i) => (s[0] ? acc + 2 ** i : acc), 0));

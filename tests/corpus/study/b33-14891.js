let input = require('fs').readFileSync(0, 'utf8').trim().split('\n')

var 톱니 = []
for (var i = 0; i < 4; i++) 톱니.push([...input[i].trim()])
var k = Number(input[4])

const getDir = (n, d) => {
  let res = [0, 0, 0, 0]
  res[n] = d
  let l = n, r = n
  while (l > 0 && 톱니[l][6] !== 톱니[l - 1][2]) {
    res[l - 1] = -res[l]
    l--
  }
  while (r < 3 && 톱니[r][2] !== 톱니[r + 1][6]) {
    res[r + 1] = -res[r]
    r++
  }
  return res
}

for (var i = 0; i < k; i++) {
  let tmp = input[5 + i].split(' ').map(Number)
  let dir = getDir(tmp[0] - 1, tmp[1])
  console.log(tmp, dir)
}

console.log(톱니.reduce((acc, cur, idx) => acc + Number(cur[0]) * Math.pow(2, idx), 0))

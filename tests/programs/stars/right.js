function solution(line) {
  const xs = [];
  const ys = [];
  for (let i = 0; i < line.length; i++) {
    const [a, b, e] = line[i];
    for (let j = i + 1; j < line.length; j++) {
      const [c, d, f] = line[j];
      const x = (b * f - e * d) / (a * d - b * c);
      const y = (e * c - a * f) / (a * d - b * c);
      if (Number.isInteger(x) && Number.isInteger(y)) {
        xs.push(x);
        ys.push(y);
      }
    }
  }
  const least = (values) => values.reduce((p, q) => Math.min(p, q));
  const most = (values) => values.reduce((p, q) => Math.max(p, q));
  const [minX, maxX, minY, maxY] = [least(xs), most(xs), least(ys), most(ys)];

  const board = Array.from({ length: maxY - minY + 1 }, () => Array(maxX - minX + 1).fill("."));
  xs.forEach((x, k) => {
    board[maxY - ys[k]][x - minX] = "*";
  });
  return board.map((row) => [...row].join(""));
}

console.log(solution([[1, 0, 0], [0, 1, 0]]));

// 카드 짝 맞추기: right, with undeclared variables, debug output, and a call at top level.
function walk(cells, from, to) {
  const keys = new Map([[from, 0]]);
  for (const [at, count] of keys)
    for (const [down, right] of [[1, 0], [-1, 0], [0, 1], [0, -1]])
      for (n = 1; ; n++) {
        (row = (at >> 2) + down * n), (column = (at & 3) + right * n);
        if ((row | column) & ~3) break;
        const next = row * 4 + column, stops = cells[next] || ((row + down) | (column + right)) & ~3;
        if ((n == 1 || stops) && !keys.has(next)) keys.set(next, count + 1);
        if (stops) break;
      }
  return keys.get(to);
}

const solution = (board, r, c) => {
  known = {};
  const rest = (cells, at) => {
    const ways = cells.flatMap((face, a) => cells.flatMap((twin, b) => (face && face == twin && a != b ? [[a, b]] : [])));
    const cost = ([a, b]) => walk(cells, at, a) + walk(cells, a, b) + 2 + rest(cells.map((f) => (f == cells[a] ? 0 : f)), b);
    return (known[cells + ":" + at] ??= ways.length ? Math.min(...ways.map(cost)) : 0);
  };
  console.log(board);
  return rest(board.splice(0).flat(), r * 4 + c);
};

console.log(solution([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0));

// A medusa solution with one mistake: a warrior's second step prefers the same order as its first.

const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const take = (count) => numbers.splice(0, count);
const [size, count] = take(2);
let medusa = take(2);
const park = take(2);
let warriors = Array.from({ length: count }, () => take(2));
const walls = Array.from({ length: size }, () => take(size));

const WAYS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const around = ([row, col]) => WAYS.map(([down, right]) => [row + down, col + right]);
const apart = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

const fromPark = new Map([[`${park}`, 0]]);
const queue = [park];
for (const cell of queue) {
  for (const next of around(cell)) {
    if (walls[next[0]]?.[next[1]] !== 0 || fromPark.has(`${next}`)) continue;
    fromPark.set(`${next}`, fromPark.get(`${cell}`) + 1);
    queue.push(next);
  }
}

function sight([down, right]) {
  const turned = ([row, col]) => {
    const [r, c] = [row - medusa[0], col - medusa[1]];
    return [r * down + c * right, r * right + c * down];
  };
  const inCone = ([ahead, aside]) => ahead > 0 && Math.abs(aside) <= ahead;
  const casters = warriors.map(turned).filter(inCone);
  const hides = ([f, s], [ahead, aside]) => {
    const outward = (aside - s) * Math.sign(s);
    return ahead > f && (s === 0 ? aside === 0 : outward >= 0 && outward <= ahead - f);
  };
  return (cell) => inCone(turned(cell)) && !casters.some((caster) => hides(caster, turned(cell)));
}

function turn() {
  warriors = warriors.filter((warrior) => apart(warrior, medusa) > 0);
  const most = (best, next) => (warriors.filter(next).length > warriors.filter(best).length ? next : best);
  const sees = WAYS.map(sight).reduce(most);
  const stones = warriors.filter(sees).length;
  let steps = 0;
  const step = (at) => {
    const next = around(at).find((to) => apart(to, medusa) < apart(at, medusa) && !sees(to));
    steps += next ? 1 : 0;
    return next ?? at;
  };
  const moved = warriors.map((at) => (sees(at) ? at : step(step(at))));
  warriors = moved.filter((warrior) => apart(warrior, medusa) > 0);
  return `${steps} ${stones} ${moved.length - warriors.length}`;
}

const lines = [];
for (let left = fromPark.get(`${medusa}`) - 1; left >= 0; left -= 1) {
  medusa = around(medusa).find((next) => fromPark.get(`${next}`) === left);
  lines.push(left === 0 ? "0" : turn());
}
console.log(lines.join("\n") || "-1");

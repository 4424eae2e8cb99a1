// A right solution.
function main() {
  const [cases, ...words] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
  for (let number = 1; number <= cases; number++) {
    const [n, k, digits] = words.splice(0, 3);
    const all = new Set([...digits].map((_, at) => parseInt((digits + digits).slice(at, at + n / 4), 16)));
    console.log(`#${number} ${[...all].sort((a, b) => b - a)[k - 1]}`);
  }
}

if (require.main === module) main();

// A right solution that returns a typed array.
function solution(info, query) {
  const buckets = {};
  for (const words of info.map((line) => line.split(" ")).sort((a, b) => b[4] - a[4]))
    for (let keep = 0; keep < 16; keep++)
      (buckets[words.slice(0, 4).map((word, i) => ((keep >> i) & 1 ? word : "-"))] ??= []).push(+words[4]);
  return Int32Array.from(query, (line) => {
    const words = line.split(/ and | /), scores = buckets[words.slice(0, 4)] || [];
    let count = 0;
    for (let step = 1 << 16; step; step >>= 1) if (scores[count + step - 1] >= +words[4]) count += step;
    return count;
  });
}

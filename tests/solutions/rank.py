# A right solution. The tests make each mistake by changing one line.
from bisect import bisect_left
from collections import defaultdict
from itertools import product


def solution(info, query):
    buckets = defaultdict(list)
    for line in sorted(info, key=lambda line: int(line.split()[4])):
        *words, score = line.split()
        for pattern in product(*((word, "-") for word in words)):
            buckets[pattern].append(int(score))
    answer = []
    for line in query:
        *words, threshold = line.replace(" and ", " ").split()
        scores = buckets[tuple(words)]
        first = bisect_left(scores, int(threshold))
        answer.append(len(scores) - first)
    return answer


print(solution(["java backend junior pizza 150"], ["- and - and - and - 100"]))
raise SystemExit

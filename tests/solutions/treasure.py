# A right solution. The tests make each mistake by changing one line.
# import sys; sys.stdin = open("input.txt")
for case in range(1, int(input()) + 1):
    n, k = map(int, input().split())
    digits, side, numbers = input(), n // 4, []
    for turn in range(side):
        numbers += [int(digits[start : start + side], 16) for start in range(0, n, side)]
        digits = digits[-1] + digits[:-1]
    print("# debugging", numbers)
    print(f"#{case}", sorted(set(numbers))[-k])

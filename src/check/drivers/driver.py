"""Runs the solution.py beside this file on one case, as the judge would."""

import os
import sys

SOURCE: str = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")


def arguments(kind: str) -> "list[object]":
    lines = sys.stdin.read().splitlines()
    if kind == "cards":
        numbers = [[int(word) for word in line.split()] for line in lines]
        return [numbers[:4], *numbers[4]]
    applicants = int(lines[0].split()[0])
    return [lines[1 : 1 + applicants], lines[1 + applicants :]]


def shown(value: object) -> str:
    """Numbers and lists of any library plainly, and anything else as Python shows it."""
    if hasattr(value, "__iter__") and not isinstance(value, (str, bytes, dict, set)):
        return "[" + ",".join(map(shown, value)) + "]"
    return repr(value) if isinstance(value, str) else str(value)


def main(kind: str) -> None:
    with open(SOURCE, encoding="utf-8") as source:
        code = compile(source.read(), SOURCE, "exec", dont_inherit=True)
    if kind == "compile":
        return
    answer_path = os.environ["KEYPAR_ANSWER"]
    # The judge imports a file with a `solution`, so its `__main__` block does not run.
    module = type(sys)("__main__" if kind == "treasure" else "solution")
    module.__file__ = SOURCE
    sys.modules[module.__name__] = module
    sys.argv = [SOURCE]
    case = [] if kind == "treasure" else arguments(kind)
    try:
        exec(code, module.__dict__)  # noqa: S102
    except SystemExit as ending:
        # A file may end its own trial run with exit(), and still have a solution to call.
        if ending.code:
            raise
    if kind != "treasure":
        solution = getattr(module, "solution", None)
        answer = shown(solution(*case)) if callable(solution) else "no solution"
        with open(answer_path, "w", encoding="utf-8") as file:
            file.write(answer)


try:
    main(sys.argv[1])
except Exception as error:  # noqa: BLE001
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != SOURCE:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)

#!/usr/bin/env python3
"""Sets the wheels that `oddsmith wheel` finds beside the smallest known.

The records in wheel-records.csv are from the La Jolla Covering Repository (Dan Gordon, CC BY 4.0)
as of March 2026 where `match` equals `if`, and otherwise from coveringrepository.com, as listed in
MYZ8088/CilantroKing on GitHub.
"""

import argparse
import csv
import subprocess
import sys
from itertools import combinations
from pathlib import Path


def find(binary: str, size: dict[str, int], options: list[str]) -> list[list[int]]:
    command = [binary, "wheel", f"1-{size['numbers']}", *options]
    command += [f"--{name}={size[name]}" for name in ("picks", "match", "if")]
    lines = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    return [sorted(map(int, line.split())) for line in lines if not line.startswith("#")]


def holds(plays: list[list[int]], size: dict[str, int]) -> bool:
    """Checks the guarantee again, trusting nothing in the program."""
    played = {core for play in plays for core in combinations(play, size["match"])}
    draws = combinations(range(1, size["numbers"] + 1), size["if"])
    return all(len(play) == size["picks"] for play in plays) and not any(
        played.isdisjoint(combinations(draw, size["match"])) for draw in draws
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options, such as --seed 1, go to oddsmith.")
    parser.add_argument("binary", help="a release build of oddsmith")
    arguments, options = parser.parse_known_args()
    with Path(__file__).with_name("wheel-records.csv").open() as file:
        sizes = [{name: int(value) for name, value in row.items()} for row in csv.DictReader(file)]
    print("numbers picks match if record found   over")
    excesses = []
    for size in sizes:
        plays = find(arguments.binary, size, options)
        if not holds(plays, size):
            sys.exit(f"the wheel for {size} breaks its guarantee")
        excesses.append(len(plays) / size["record"] - 1)
        print("{:7} {:5} {:5} {:2} {:6} {:5} {:6.1%}".format(*size.values(), len(plays), excesses[-1]), flush=True)
    met = sum(excess <= 0 for excess in excesses)
    print(f"Met {met} of {len(sizes)} records; at worst {max(excesses):.1%} over.")
    sys.exit(met < 10 or max(excesses) > 0.06)


if __name__ == "__main__":
    main()

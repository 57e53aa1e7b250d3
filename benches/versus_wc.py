#!/usr/bin/env python3
"""Times `oddsmith replay` on the largest legal inputs beside `LC_ALL=C wc -w`, as whole processes."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

INPUTS = {
    "bobing": "bobing --players 1e6 --size 1e6",
    "bullfight": "bullfight --players 1e5 --size 1e5",
    "luogu": "bullfight --players 1e5 --size 1e5 --layout luogu",
}


def measure(command: list[str]) -> tuple[float, int]:
    """The seconds that a command takes, and its peak memory in KiB."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"LC_ALL": "C"}) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command[0]} failed")
    return time.perf_counter() - start, usage.ru_maxrss


def compare(binary: str, name: str, path: Path) -> str:
    recipe = INPUTS[name].split()
    with path.open("wb") as file:
        subprocess.run([binary, "generate", *recipe, "--seed", "1"], stdout=file, check=True)
    pairs = [(measure([binary, "replay", recipe[0], str(path)]), measure(["wc", "-w", str(path)])) for _ in range(31)]
    milliseconds = 1e3 * statistics.median(ours[0] for ours, _ in pairs)
    ratio = statistics.median(ours[0] / theirs[0] for ours, theirs in pairs)
    memory = max(ours[1] for ours, _ in pairs) / 1024
    return f"{name:10} {path.stat().st_size / 1e6:5.1f} MB {milliseconds:6.1f} ms {memory:4.0f} MiB  {ratio:.2f} of wc"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build of oddsmith")
    binary = parser.parse_args().binary
    with tempfile.TemporaryDirectory() as folder:
        for name in INPUTS:
            print(compare(binary, name, Path(folder, name)), flush=True)


if __name__ == "__main__":
    main()

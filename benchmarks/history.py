"""Ten weekly runs in a history. Run as ``python -m benchmarks.history [SITES...]``.

Each site is a copy of the demo's result with its own addresses, so that no two share what is stored.
Each week, 5% of them change.
"""

import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson

from benchmarks.measuring import run_measured

COMMAND = [sys.executable, "-m", "eduscrape"]
WEEKS, CHANGING = 10, 0.05


def demo_records():
    done = subprocess.run(
        [*COMMAND, "crawl", "sections", "-a", "site=demo", "-o", "-:jsonl"], capture_output=True, check=True
    )
    return [orjson.loads(line) for line in done.stdout.splitlines()]


def write_week(path, records, week, editions):
    """A site's edition is a part of its address, so a change touches every section that it has."""
    run = {"run_id": f"week{week}", "run_list": {"id": "list", "sites": len(editions)}}
    with path.open("wb") as file:
        for number, edition in enumerate(editions):
            site = {
                "site": f"https://s{number}.example",
                "site_id": f"s{number}.example",
                "name": f"Вымышленный вуз {number}",
            }
            site |= {"group": f"Округ {number % 8}", "extra": {"Район": f"Район {number % 90}"}}
            for second, record in enumerate(records):
                score = round(record["score"] * (1 - (number * 7 + edition * 13) % 50 / 100), 1)
                own = record | run | site | {"score": score, "checked_at": f"2026-{week + 1:02}-01T01:00:{second:02}Z"}
                file.write(orjson.dumps(own).replace(b"demo.example", b"s%d.example/%d" % (number, edition)) + b"\n")


def measure(sites, records):
    chance, editions, adds, sizes = random.Random(1), [0] * sites, [], []
    with TemporaryDirectory() as temporary:
        history, result = Path(temporary, "h.sqlite"), Path(temporary, "week.jsonl")
        for week in range(WEEKS):
            write_week(result, records, week, editions)
            adds.append(run_measured([*COMMAND, "history", "add", history, result]))
            sizes.append(history.stat().st_size)
            for number in chance.sample(range(sites), int(sites * CHANGING)):
                editions[number] += 1
        costs = {
            "first add": adds[0],
            "last add": (adds[-1][0], max(memory for _, memory in adds[1:])),
            "report": run_measured([*COMMAND, "report", history, "-o", Path(temporary, "ranking.html")]),
            "diff": run_measured([*COMMAND, "diff", history, "-o", Path(temporary, "changes.json")]),
        }
    growth = sizes[-1] / sizes[0]
    print(f"{sites:,} sites: the file is {sizes[0] / 1e6:.0f} MB after one run, and {growth:.2f} times that at the end")
    for name, (cpu, memory) in costs.items():
        print(f"  {name}: {cpu:.1f} CPU-seconds, {memory:.0f} MB", flush=True)
    return costs


if __name__ == "__main__":
    counts, demo = [int(argument) for argument in sys.argv[1:]] or [500, 5000], demo_records()
    measured = [measure(count, demo) for count in counts]
    small, large = measured[0], measured[-1]
    ratios = ", ".join(f"{name} {large[name][0] / small[name][0]:.1f}" for name in small)
    print(f"{counts[-1] / counts[0]:g} times the sites take this many times the CPU: {ratios}")

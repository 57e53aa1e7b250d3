"""Each function against the command of the same name."""

import io
import pickle
import re
from pathlib import Path

import numpy as np
import oddsmith
import pandas as pd
import pytest

TICKETS = [[3, 11, 27, 36, 62, 24], [1, 2, 3, 4, 5, 6]]
HISTORY = "Date,B1,B2,B3,B4,B5,Powerball\n2024-05-01,3,11,27,40,60,24\n2024-05-04,1,2,3,4,60,7\n"

SAME = {
    "exact bobing party --rules classic --players 12 --set stock.YiXiu=40": lambda: oddsmith.exact(
        "bobing", "party", rules="classic", players=np.int64(12), set={"stock": {"YiXiu": 40}}
    ),
    "simulate bullfight round --trials 1e5 --seed 1 --vary players=2..4 --holding Aa,9b": lambda: oddsmith.simulate(
        "bullfight", "round", trials=1e5, seed=1, vary={"players": range(2, 5)}, holding=["Aa", "9b"]
    ),
    "exact lottery --rules powerball --vary prize.5+1=0..2B --target return>=1": lambda: oddsmith.exact(
        "lottery", rules="powerball", vary={"prize.5+1": range(2 * 10**9 + 1)}, target="return>=1"
    ),
    "exact lottery --vary rules=ssq,powerball --vary price=2,3": lambda: oddsmith.exact(
        "lottery", vary={"rules": ["ssq", "powerball"], "price": np.array([2, 3])}
    ),
    "simulate lottery portfolio tickets.txt --rules powerball --prize 5+1=500M --seed 2 --trials 9k": lambda: (
        oddsmith.simulate("lottery", "portfolio", TICKETS, rules="powerball", prize={"5+1": 5e8}, seed=2, trials=9000)
    ),
    "plan --guests 24 --minutes 70 --budget 3000": lambda: oddsmith.plan(guests=24, minutes=70, budget=3000),
    "backtest tickets.txt draws.csv --rules powerball --from 2024-05-02": lambda: oddsmith.backtest(
        Path("tickets.txt"), pd.read_csv("draws.csv", parse_dates=["Date"]), rules="powerball", from_="2024-05-02"
    ),
    "audit draws.csv --rules powerball --trials 500 --seed 1": lambda: oddsmith.audit(
        pd.read_csv("draws.csv", index_col="Date"), rules="powerball", trials=500, seed=1
    ),
}


@pytest.fixture(autouse=True)
def files():
    Path("tickets.txt").write_text("3 11 27 36 62 + 24\n1 2 3 4 5 + 6\n")
    Path("draws.csv").write_text(HISTORY)


@pytest.mark.parametrize("arguments", SAME)
def test_every_table_equals_the_commands(command, arguments):
    command(f"{arguments} --out run")
    tables = {path.stem: path.read_bytes() for path in Path("run").glob("*.csv")}
    assert tables and {name: table.to_csv().encode() for name, table in SAME[arguments]().items()} == tables


def test_a_wheel_and_a_replay_equal_the_commands(command):
    wheel = oddsmith.wheel(range(1, 10), match=3, if_=4, picks=5, price=2, seed=1, steps=10_000)
    assert list(wheel.outputs.values()) == [
        command("wheel 1-9 --match 3 --if 4 --picks 5 --price 2 --seed 1 --steps 10000")
    ]
    for game in ["bobing", "bullfight", "lottery"]:
        text = command(f"generate {game} --seed 1")
        assert oddsmith.replay(game, text) == command(f"replay {game}", given=text.encode())
        steps = command(f"replay {game} --explain --format csv", given=text.encode())
        assert oddsmith.explain(game, text)["steps"].to_csv() == steps


def test_shards_merge_and_runs_resume():
    def run(**options):
        return oddsmith.simulate("bobing", "party", seed=1, exact="never", **options)

    for index in (1, 2):
        assert run(trials=70_000, shard=(index, 2), out=Path("shards", str(index))).partial
    assert oddsmith.merge("shards", out="whole")["seats"].to_csv() == run(trials=70_000)["seats"].to_csv()
    assert oddsmith.resume("whole", trials=80_000)["seats"].to_csv() == run(trials=80_000)["seats"].to_csv()


def test_rules_may_be_a_preset_a_path_or_a_dict(command):
    text = oddsmith.rules("bobing", "classic", set={"two-triples": True})
    assert text == command("rules bobing classic --set two-triples=true")
    assert "classic" in oddsmith.rules("bobing") and oddsmith.rules()["bobing"] == oddsmith.rules("bobing")
    Path("mine.toml").write_text(text)
    for rules in ["mine.toml", Path("mine.toml"), {"extends": "classic", "two-triples": True}]:
        counts = oddsmith.exact("bobing", rules=rules)["types"].to_pandas().set_index("outcome")["count"]
        assert counts["DuiTang"] == 920


@pytest.mark.parametrize(
    "tickets",
    [
        TICKETS,
        np.array(TICKETS),
        [(row[:5], row[5:]) for row in TICKETS],
        ["3 11 27 36 62 + 24", "1 2 3 4 5 + 6"],
        pd.DataFrame(TICKETS),
        pd.DataFrame(TICKETS, columns=["B1", "B2", "B3", "B4", "B5", "Powerball"], dtype=float).assign(
            Name=["妈妈", "Al"]
        ),
    ],
)
def test_tickets_may_be_lists_or_frames(tickets):
    summary = oddsmith.backtest(tickets, io.StringIO(HISTORY), rules="powerball")["summary"]
    assert {row["measure"]: row["value"] for row in summary.rows()}["won"] == 200


def test_big_counts_stay_exact():
    table = oddsmith.exact("lottery", "portfolio", [TICKETS[0]], rules="powerball", draws=4)["best"]
    assert table.rows()[0]["total"] == table.to_pandas()["total"][0] == 292_201_338**4


def test_a_report_is_shown_and_pickled_whole():
    report = oddsmith.simulate("bobing", trials=10_000, seed=7, lang="zh")
    copy = pickle.loads(pickle.dumps(report))
    assert (copy.seed, copy.trials, copy.fit.fits, copy.answers) == (7, 10_000, True, report.answers)
    assert copy["types"].to_pandas().equals(report["types"].to_pandas())
    assert copy._repr_html_() == report._repr_html_()
    assert all(part in copy._repr_html_() for part in ["<svg", "<table", "状元"])
    assert "<table" in copy["types"]._repr_html_()


def test_the_manuals_examples_print_what_they_show(capsys):
    page = (Path(__file__).parents[3] / "docs/python.md").read_text(encoding="utf-8")
    examples, names = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL), {}
    assert len(examples) == page.count("```python") > 2
    for code, shown in examples:
        exec(code, names)
        assert capsys.readouterr().out == shown

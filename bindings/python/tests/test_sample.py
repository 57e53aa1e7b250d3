"""Raw trials."""

import hashlib

import numpy as np
import oddsmith
import pytest

TRIALS = 200_000


@pytest.mark.parametrize(
    ("game", "scenario", "rules", "column", "table"),
    [
        ("bobing", "roll", "classic", "type", "types"),
        ("bullfight", "hand", "niuniu", "type", "types"),
        ("lottery", "ticket", "uk-lotto-2018", "tier", "tiers"),
        ("lottery", "ticket", "ssq", "tier", "tiers"),
    ],
)
def test_codes_come_as_often_as_the_exact_table_says(game, scenario, rules, column, table):
    sample = oddsmith.sample(game, scenario, trials=TRIALS, seed=1, rules=rules)
    labels = sample.labels[column]
    seen = dict(zip(labels, np.bincount(sample[column], minlength=len(labels)), strict=True))
    for row in oddsmith.exact(game, scenario, rules=rules)[table].rows():
        expected = TRIALS * row["probability"]
        assert abs(seen[row["outcome"]] - expected) < 5 * expected**0.5 + 2, row


def test_each_hands_type_is_that_of_its_cards():
    deals = oddsmith.sample("bullfight", "round", trials=20, seed=1, players=4, holding="Aa")
    assert deals["cards"].shape == (20, 4, 5) and not deals["net"].sum(axis=1).any()
    assert all(len(set(deal.flat)) == 20 and 0 in deal[0] for deal in deals["cards"])
    for cards, kind in zip(deals["cards"].reshape(-1, 5), deals["type"].flat, strict=True):
        types = oddsmith.exact("bullfight", holding=[deals.labels["cards"][card] for card in cards])["types"]
        assert [row["outcome"] for row in types.rows() if row["count"]] == [deals.labels["type"][kind]]


def test_a_seed_gives_the_same_trials_for_good():
    def digest(game, column):
        longer = oddsmith.sample(game, trials=70_000, seed=1)[column]
        assert (oddsmith.sample(game, trials=1000, seed=1, threads=1)[column] == longer[:1000]).all()
        return hashlib.sha256(longer.astype("<i2").tobytes()).hexdigest()[:8]

    assert [digest("bobing", "dice"), digest("bullfight", "cards"), digest("lottery", "balls")] == [
        "63d8a9d3",
        "0e82927d",
        "3e780aa3",
    ]


def test_what_cannot_be_sampled_is_refused():
    for trials in (10**14, 2**64 - 1):
        with pytest.raises(oddsmith.Error, match="cannot fit in memory"):
            oddsmith.sample("bullfight", trials=trials)
    with pytest.raises(oddsmith.Error, match="roll, hand, round and ticket"):
        oddsmith.sample("bobing", "party", trials=1)

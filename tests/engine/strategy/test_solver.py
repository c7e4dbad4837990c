import json
import pickle
import random
from pathlib import Path
from statistics import mean

import msgspec
import pytest

from twinboard.engine import Rows, RulesError, parse_cards
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.strategy.taiwanese import POLICIES, Solution, choose_set, solve

HAND = parse_cards("Ah Kh Qh Jh 9c 9d 2s")
REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text("utf-8"))["hands"]


def key(cards):
    return cards[0], frozenset(cards[1:3])


def by_set(solution):
    return {key(ranked.top + ranked.middle): ranked for ranked in solution.sets}


def reference(hand):
    return {key(parse_cards(cards)): figures for cards, figures in REFERENCE[hand].items()}


def random_hands(rules, count):
    rng = random.Random(7)
    return [rng.sample(rules.deck, 7) for _ in range(count)]


def policy_choice(solution):
    (chosen,) = (ranked for ranked in solution.sets if ranked.policy_choice)
    return chosen


@pytest.mark.parametrize("hand", REFERENCE)
def test_values_agree_with_the_reference(hand):
    found, expected = by_set(solve(parse_cards(hand), policy="random", samples=1_000_000)), reference(hand)
    assert found.keys() == expected.keys()
    for name, (ev, stderr) in expected.items():
        assert abs(found[name].ev - ev) < 4 * (found[name].stderr ** 2 + stderr**2) ** 0.5
        assert found[name].stderr / 2 == pytest.approx(stderr, abs=1e-4)


def test_intervals_cover_the_truth_95_times_in_100():
    truth = {name: ev for name, (ev, _) in reference(" ".join(HAND)).items()}
    means, gaps = [], []
    for seed in range(400):
        found = by_set(solve(HAND, policy="random", samples=1000, seed=seed))
        best, *others = found
        means += [abs(found[name].ev - truth[name]) <= 1.96 * found[name].stderr for name in found]
        gaps += [
            abs(found[name].gap - truth[best] + truth[name]) <= 1.96 * found[name].gap_stderr
            for name in others
        ]
    assert mean(means) == pytest.approx(0.95, abs=0.015)
    assert mean(gaps) == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("players", [3, 6])
def test_more_opponents_multiply_the_mean_and_keep_the_best_set(players):
    one, many = (
        by_set(solve(HAND, samples=200_000, seed=1)),
        by_set(solve(HAND, players=players, samples=100_000)),
    )
    others = players - 1
    for name, ranked in many.items():
        error = (ranked.stderr**2 + (others * one[name].stderr) ** 2) ** 0.5
        assert abs(ranked.ev - others * one[name].ev) < 4 * error
    assert next(iter(one)) == next(iter(many))


def test_a_seed_repeats_however_the_work_is_shared_or_the_cards_are_typed():
    def backwards(play, chunks):
        chunks = pickle.loads(pickle.dumps(chunks))
        assert sum(chunk.deals for chunk in chunks) == 70_001
        return map(play, reversed(chunks))

    first = solve(HAND, samples=70_001, seed=-3)
    assert first == solve(HAND[::-1], samples=70_001, seed=-3, map=backwards)
    assert first != solve(HAND, samples=70_001, seed=3)


@pytest.mark.parametrize("samples", [1, 500])
def test_a_solution_is_plain_data_and_best_first(samples):
    solution = solve(HAND, samples=samples)
    assert msgspec.json.decode(msgspec.json.encode(solution), type=Solution) == solution
    gaps = [ranked.gap for ranked in solution.sets]
    assert (gaps, gaps[0], len(gaps)) == (sorted(gaps), 0, 105)


def test_sets_that_differ_only_by_suit_are_too_close_to_call():
    sets = solve(parse_cards("As Ah Ad Ac Ks 7s 2s"), samples=20_000).sets
    assert (sets[0].too_close, sets[1].too_close, sets[-1].too_close) == (False, True, False)


@pytest.mark.parametrize("policy", POLICIES)
def test_the_marked_set_is_what_the_policy_plays(policy):
    rules = Taiwanese(jokers=2)
    for seed, hand in enumerate([parse_cards("X1 X2 Kc Kd 7d 6d 2s"), *random_hands(rules, 3)]):
        chosen = policy_choice(solve(hand, rules, policy=policy, samples=10, seed=seed))
        assert Rows(chosen.top, chosen.middle, chosen.bottom) == choose_set(hand, rules, policy, seed)


@pytest.mark.parametrize("rules", [Taiwanese(), Taiwanese(jokers=2)], ids=["plain", "jokers"])
def test_balanced_gives_up_little_and_each_style_lives_up_to_its_name(rules):
    played = {policy: [] for policy in POLICIES}
    for seed, hand in enumerate(random_hands(rules, 80)):
        found = by_set(solve(hand, rules, samples=16_000, seed=seed))
        for policy, sets in played.items():
            sets.append(found[key(choose_set(hand, rules, policy, seed).cards)])

    def leader(figure):
        return max(played, key=lambda policy: mean(map(figure, played[policy])))

    assert mean(ranked.gap for ranked in played["balanced"]) < 0.05
    assert leader(lambda ranked: ranked.home_run_for) == "home-run"
    assert leader(lambda ranked: ranked.rows[2]) == "bottom-heavy"
    assert leader(lambda ranked: ranked.gap) == "random"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"cards": HAND[:6]}, "wrong_hand_size"),
        ({"cards": (*HAND[:6], "Ah")}, "duplicate_card"),
        ({"cards": (*HAND[:6], "X1")}, "card_not_held"),
        ({"players": 1}, "wrong_players"),
        ({"players": 7}, "wrong_players"),
        ({"samples": 0}, "wrong_samples"),
        ({"policy": "clever"}, "unknown_policy"),
        ({"rules": Taiwanese(boards=3)}, "cannot_model"),
        ({"rules": Taiwanese(jokers=3)}, "cannot_model"),
        ({"rules": Taiwanese(sweep_bonus=-1)}, "cannot_model"),
        ({"rules": Taiwanese(sweep_bonus=10_000)}, "cannot_model"),
        ({"rules": object()}, "cannot_model"),
    ],
)
def test_refusals(change, code):
    with pytest.raises(RulesError) as refusal:
        solve(**{"cards": HAND, **change})
    assert refusal.value.code == code


def test_a_pilot_that_misses_the_best_set_changes_nothing(monkeypatch):
    expected = solve(HAND, samples=3000)
    monkeypatch.setattr("twinboard.engine.strategy.taiwanese.solver.contenders", lambda *_: (0,))
    assert solve(HAND, samples=3000) == expected

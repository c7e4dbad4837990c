from collections import Counter
from hashlib import sha256

from twinboard.engine import DECK, commitment, shuffled

SEED = "00" * 31 + "01"


def seeds(count):
    return (sha256(str(number).encode()).hexdigest() for number in range(count))


def chi_square(counts, cells):
    expected = counts.total() / cells
    return (
        sum((seen - expected) ** 2 / expected for seen in counts.values()) + (cells - len(counts)) * expected
    )


def test_the_commitment_is_the_hash_of_the_seeds_bytes():
    assert commitment("00" * 32) == "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"


def test_the_seed_and_each_players_entropy_all_change_the_deck():
    inputs = [
        (SEED, ["a", "b"]),
        (SEED, ["b", "a"]),
        (SEED, ["ab", ""]),
        (SEED, ["a", "c"]),
        ("ff" * 32, ["a", "b"]),
    ]
    decks = {shuffled(DECK, seed, entropies) for seed, entropies in inputs}
    assert len(decks) == len(inputs)
    assert all(sorted(deck) == sorted(DECK) for deck in decks)


def test_every_card_is_equally_likely_in_every_position():
    counts = Counter(place for seed in seeds(20_000) for place in enumerate(shuffled(DECK, seed, [])))
    # The mean is 2,652 and the standard deviation 74.
    assert 2400 < chi_square(counts, 52 * 52) < 2900


def test_every_order_of_a_short_deck_is_equally_likely():
    counts = Counter(shuffled(DECK[:5], seed, ["x"]) for seed in seeds(24_000))
    assert chi_square(counts, 120) < 173  # p = 0.001

"""The quick bounds never rule out a text that an exact comparison would accept."""

import random

from opencode_report.drift.similarity import Text, TextPool

WORDS = ["a", "to", "run", "pipeline", "pipelines", "pipeline-step", "\x00", "é", "运行", "报告。", "`tool check`"]
SPACES = [" ", " ", " ", "  ", "\t", "\n", "\n", "\r\n", "\x0b", "\x0c", "\x1c", ""]


def generate_text(rng, words, max_words):
    return Text("".join(rng.choice(words) + rng.choice(SPACES) for _ in range(rng.randint(0, max_words))).encode())


def test_pool_bounds_are_upper_bounds():
    rng = random.Random(0)
    for _ in range(2000):
        candidate, *others = (
            generate_text(rng, rng.sample(WORDS, 7), rng.choice([3, 60])) for _ in range(rng.randint(2, 4))
        )
        pool = TextPool(others)
        assert pool.bound_line_overlap(candidate) >= max(map(candidate.measure_line_overlap, others))
        assert pool.bound_word_overlap(candidate) >= max(map(candidate.measure_word_overlap, others))


def test_pool_bounds_exclude_unrelated_texts():
    rng, words = random.Random(0), [f"word{number}" for number in range(5000)]
    candidate, *others = (Text(" ".join(rng.choices(words, k=800)).encode()) for _ in range(13))
    assert TextPool(others).bound_word_overlap(candidate) < 0.1
    assert TextPool(others).bound_line_overlap(candidate) == 0

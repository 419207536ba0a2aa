"""The matcher that every comparison of load results uses."""

from operator import itemgetter

from opencode_report.compare.matching import Matcher, match_items, match_values

GET_PATH, GET_DIGEST = itemgetter(0), itemgetter(1)


def test_find_prefers_earlier_key_function_then_earlier_candidate():
    matcher = Matcher([("copy", "x"), ("second copy", "x"), ("a", "edited")])
    assert matcher.find(("a", "x"), GET_PATH, GET_DIGEST) == ("a", "edited")
    assert matcher.find(("a", "x"), GET_DIGEST, GET_PATH) == ("copy", "x")


def test_none_key_matches_nothing():
    assert Matcher([("a", None)]).find(("b", None), GET_DIGEST) is None


def test_match_items_yields_moved_lost_and_gained_items_but_no_copy():
    old, new = [("a", "x"), ("b", "y")], [("moved", "x"), ("copy", "x"), ("c", "z")]
    expected = [(("a", "x"), ("moved", "x")), (("b", "y"), None), (None, ("c", "z"))]
    assert list(match_items(old, new, GET_PATH, GET_DIGEST)) == expected


def test_match_values_pairs_in_key_order():
    assert list(match_values({"c": 1, "b": 2}, {"b": 3, "a": 4})) == [(None, 4), (2, 3), (1, None)]

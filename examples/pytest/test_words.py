import pytest

from words import count, top

TIED = "pear fig apple fig pear apple"


@pytest.mark.parametrize("text, counts", [("", {}), ("a", {"a": 1}), ("a b a", {"a": 2, "b": 1})])
def test_count(text, counts):
    assert count(text) == counts


def test_count_ignores_case():
    assert count("The the") == {"the": 2}


def test_top():
    assert top("b a b c b a", 2) == ["b", "a"]


def test_top_refuses_a_negative_number():
    with pytest.raises(ValueError):
        top("a", -1)


# Words that are equally common come in alphabetical order.
def test_top_breaks_ties():
    assert top(TIED, 3) == ["apple", "fig", "pear"]

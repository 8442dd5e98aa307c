def count(text):
    """How often each word occurs, in lower case."""


def top(text, n):
    """The n commonest words, the commonest first."""

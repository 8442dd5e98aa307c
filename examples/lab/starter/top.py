def top(numbers, count):
    """The `count` largest of `numbers`, the largest first."""

def top(numbers, count):
    return sorted(numbers, reverse=True)[:count]

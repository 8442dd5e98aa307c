def count(text):
    counts = {}
    for word in text.lower().split():
        counts[word] = counts.get(word, 0) + 1
    return counts


def top(text, n):
    if n < 0:
        raise ValueError("n must not be negative")
    counts = count(text)
    return sorted(counts, key=lambda word: (-counts[word], word))[:n]


if __name__ == "__main__":
    print("\n".join(top(input(), 2)))

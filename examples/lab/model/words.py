print("Words:", len(input().split()))

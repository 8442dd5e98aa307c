import math


def grade_of(mark):
    if mark < 50:
        return "F"
    elif mark < 75:
        return "P"
    else:
        return "D"


students = []
for _ in range(int(input())):
    name, text = input().split()
    mark = int(text)
    if mark < 0 or mark > 100:
        print("Not a mark:", mark)
    else:
        students.append((name, mark))
for name, mark in students:
    print(name, grade_of(mark))
marks = [mark for _, mark in students]
print(f"Average {math.fsum(marks) / len(marks):.1f}, best {max(marks)}")

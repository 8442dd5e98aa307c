#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Student {
    string name;
    int mark;
};

char gradeOf(int mark);

double average(const vector<Student>& students) {
    int total = 0;
    for (size_t i = 0; i < students.size(); i++) {
        total += students[i].mark;
    }
    return students.empty() ? 0 : (double)total / students.size();
}

int main() {
    int count, best;
    cin >> count;
    best = 0;
    vector<Student> students;
    for (int i = 0; i < count; i++) {
        Student student;
        cin >> student.name >> student.mark;
        if (student.mark < 0 || student.mark > 100) {
            cout << "Not a mark: " << student.mark << endl;
        } else {
            students.push_back(student);
            best = max(best, student.mark);
        }
    }
    for (const Student& student : students) {
        cout << student.name << ' ' << gradeOf(student.mark) << "\n";
    }
    cout << fixed << setprecision(1) << "Average " << average(students) << ", best " << best << endl;
    return 0;
}

char gradeOf(int mark) {
    switch (mark / 25) {
    case 0:
    case 1:
        return 'F';
    case 2:
        return 'P';
    default:
        return 'D';
    }
}

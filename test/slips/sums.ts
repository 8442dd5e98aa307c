// One small program in each language. It prints what `sumOutput` says.
import { SUM } from "./programs.ts";

const PYTHON = `import sys
def print_rule(width):
    print("-" * width)
def main():
    count = int(input("Enter the count: "))
    total = 0
    i = 1
    while i <= count:
        total += i
        i += 1
    print_rule(count)
    print("The total is", total)
    print(f"Mean: {total / count:.2f}")
    if total % 2 == 0:
        print("The total is even")
    else:
        print("The total is odd")
    print_rule(count)
    sys.exit(0)
main()
`;

const JAVA = String.raw`import java.util.Scanner;
public class Main {
    static void printRule(int width) {
        System.out.println("-".repeat(width));
    }
    public static void main(String[] args) {
        int count, total = 0;
        System.out.print("Enter the count: ");
        count = new Scanner(System.in).nextInt();
        for (int i = 1; i <= count; i++) {
            total += i;
        }
        printRule(count);
        System.out.println("The total is " + total);
        System.out.printf("Mean: %.2f\n", (double) total / count);
        if (total % 2 == 0) System.out.println("The total is even");
        else System.out.println("The total is odd");
        printRule(count);
        System.exit(0);
    }
}
`;

const CPP = String.raw`#include <iomanip>
#include <iostream>
using namespace std;
void print_rule(const int &width) {
    cout << string(width, '-') << endl;
}
int main() {
    int count, total = 0;
    cout << "Enter the count: ";
    cin >> count;
    for (int i = 1; i <= count; i++) {
        total += i;
    }
    print_rule(count);
    cout << "The total is " << total << endl;
    cout << "Mean: " << fixed << setprecision(2) << (double)total / count << "\n";
    if (total % 2 == 0) {
        cout << "The total is even\n";
    } else {
        cout << "The total is odd\n";
    }
    print_rule(count);
    return 0;
}
`;

export const SUMS = { "main.c": SUM, "main.py": PYTHON, "Main.java": JAVA, "main.cpp": CPP };

export const DEBUG_PRINTS = {
  "main.c": ' printf("%d ", total);',
  "main.py": "; print(total)",
  "Main.java": " System.out.println(total);",
  "main.cpp": ' cout << total << " ";',
};

// One small game in each language. Stage 1 adds, stage 2 subtracts and says "Bye", and stage 3 gives the total a sign.
export const C = `#include <stdio.h>
int main(void) {
    int total = 0, n;
    char command;
    printf("Hello\\n");
    while (printf("> "), scanf(" %c %d", &command, &n) == 2) {
        if (command == 'a') {
            total += n; // @rule add: a adds.
        } else if (STAGE >= 2 && command == 's') {
            total -= n;
            // @rule floor: The total never
            // goes below 0.
            if (total < 0) total = 0;
        } else {
            // @unspecified: an unknown command
        }
#if STAGE >= 3
        printf("Total: %+d\\n", total);
#else
        printf("Total: %d\\n", total);
#endif
    }
    if (STAGE >= 2) printf("Bye\\n");
}
`;

export const CPP = C.replace("<stdio.h>", "<iostream>")
  .replace("int total", "std::ios::sync_with_stdio(false);\n    int total")
  .replace('scanf(" %c %d", &command, &n) == 2', "std::cin >> command >> n")
  .replace('printf("Total: %+d\\n", total)', 'std::cout << "Total: +" << total << "\\n"')
  .replace('printf("Total: %d\\n", total)', 'std::cout << "Total: " << total << "\\n"')
  .replace(/printf\(("[^"]*")\)/g, "std::cout << $1");

export const PYTHON = `import os
STAGE = int(os.environ["STAGE"])
total = 0
print("Hello")
while True:
    try:
        command, n = input("> ").split()
    except EOFError:
        break
    if command == "a":
        total += int(n)  # @rule add: a adds.
    elif STAGE >= 2 and command == "s":
        total -= int(n)
        # @rule floor: The total never goes below 0.
        if total < 0:
            total = 0
    # @unspecified: an unknown command
    else:
        pass
    print("Total: %+d" % total if STAGE >= 3 else "Total: %d" % total)
if STAGE >= 2:
    print("Bye")
`;

export const JAVA = `public class Game {
    static final int STAGE = Integer.parseInt(System.getenv("STAGE"));

    /** @rule add: a adds. */
    static int add(int total, int n) { return total + n; }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int total = 0;
        System.out.println("Hello");
        for (System.out.print("> "); in.hasNext(); System.out.print("> ")) {
            String command = in.next();
            int n = in.nextInt();
            if (command.equals("a")) total = add(total, n);
            else if (STAGE >= 2 && command.equals("s")) {
                total -= n;
                // @rule floor: The total never goes below 0.
                if (total < 0) total = 0;
            // @unspecified: an unknown command
            } else continue;
            System.out.println("Total: " + (STAGE >= 3 ? "+" : "") + total);
        }
        if (STAGE >= 2) System.out.println("Bye");
    }
}
`;

/** What a student would have written by the end of a stage. */
export function workUpTo(model: string, stage: number): string {
  return model
    .replace(/os\.environ\["STAGE"\]|System\.getenv\("STAGE"\)/, `"${stage}"`)
    .replace(/^(?=#include)/, `#define STAGE ${stage}\n`);
}

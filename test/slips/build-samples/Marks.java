import java.util.ArrayList;
import java.util.Scanner;

public class Marks {
    static char gradeOf(int mark) {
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

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int count = input.nextInt();
        int[] marks = new int[count];
        ArrayList<String> names = new ArrayList<>();
        int total = 0;
        int best = 0;
        for (int i = 0; i < count; i++) {
            String name = input.next();
            int mark = input.nextInt();
            if (mark < 0 || mark > 100) {
                System.out.println("Not a mark: " + mark);
            } else {
                marks[names.size()] = mark;
                names.add(name);
                total += mark;
                best = Math.max(best, mark);
            }
        }
        for (int i = 0; i < names.size(); i++) {
            System.out.println(names.get(i) + " " + gradeOf(marks[i]));
        }
        System.out.printf("Average %.1f, best %d%n", (double) total / names.size(), best);
    }
}

public class IntStack {
    private int[] items = new int[8];
    private int size;

    public int size() {
        return size;
    }

    public void push(int item) {
        items[size++] = item;
    }

    public int pop() {
        if (size == 0) throw new IllegalStateException("the stack is empty");
        return items[size--];
    }

    public int peek() {
        if (size == 0) throw new IllegalStateException("the stack is empty");
        return items[size - 1];
    }
}

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntStackTest {
    private static final int MANY = 12345;
    private final IntStack stack = new IntStack();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void countsWhatIsPushed(int count) {
        for (int i = 0; i < count; i++) stack.push(i);
        assertEquals(count, stack.size());
    }

    @Test
    void popsTheLastFirst() {
        stack.push(3);
        stack.push(9);
        assertEquals(9, stack.pop());
        assertEquals(3, stack.pop());
    }

    @Test
    void peekLeavesTheTop() {
        stack.push(7);
        assertEquals(7, stack.peek());
        assertEquals(1, stack.size());
    }

    @Test
    void cannotPopWhenEmpty() {
        assertThrows(IllegalStateException.class, stack::pop);
    }

    @Test
    void growsAsNeeded() {
        for (int i = 1; i <= MANY; i++) stack.push(i);
        assertEquals(MANY, stack.pop());
    }
}

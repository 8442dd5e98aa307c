public class IntStack {
    // Write size, push, pop and peek.
}

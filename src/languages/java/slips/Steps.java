package stagemark;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/**
 * Starts an instrumented Java program: `java stagemark.Steps CLASS ARGS...`. The settings and the reports are those of
 * shared/slips/tracer.ts, and a batch is as in batches.ts, with a new class loader for each run.
 */
public final class Steps extends Thread {
    public static int candidate;
    private static Steps run;

    private final String[] command;
    private final long maxSteps, maxBytes, maxOutput;
    private final boolean tracing;
    private final StringBuilder notes = new StringBuilder("\1");
    private final long[] passedAt = new long[1 << 13], times = new long[1 << 13];
    private final BitSet sincePrint = new BitSet();
    private long events, steps, written, claimed;
    private int last;
    private volatile String ending;

    private Steps(String[] command, long[] settings, OutputStream out) {
        super("main");
        this.command = command;
        candidate = (int) settings[0];
        maxSteps = settings[1] < 0 ? Long.MAX_VALUE : settings[1];
        events = settings[2];
        tracing = events >= 0;
        maxBytes = settings[3];
        maxOutput = settings[5];
        run = this;
        System.setOut(new PrintStream(new FilterOutputStream(out) {
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            public void write(byte[] bytes, int from, int length) throws IOException {
                if (ending == null) out.write(bytes, from, length);
                if ((written += length) > maxOutput) throw end("output");
            }
        }));
    }

    /** The program may catch this error, but meets it again at its next step. */
    private Error end(String how) {
        if (ending == null) ending = how;
        return new Error();
    }

    private Error endless() {
        if (ending != null) return new Error();
        for (int point = 0; point < passedAt.length; point++) {
            if (passedAt[point] > steps / 2 + 1) notes.append('e').append(point);
        }
        notes.append("x0");
        return end("SIGKILL");
    }

    public static boolean step() {
        if (++run.steps > run.maxSteps || run.ending != null) throw run.endless();
        return true;
    }

    public static void pass(int point) {
        if (point >= run.passedAt.length || run.ending != null) return;
        long times = ++run.times[point];
        if (times <= 128 && (times == 3 || Long.bitCount(times) == 1)) run.notes.append('r').append(point);
        if (!run.sincePrint.get(point) && run.events-- > 0) run.notes.append('p').append(point);
        run.sincePrint.set(point);
        run.passedAt[point] = run.steps + 1;
        run.last = point;
    }

    public static void printed(int call) {
        if (run.events-- > 0) run.notes.append('c').append(call).append('b').append(run.written - run.claimed);
        run.sincePrint.clear();
        if ((run.claimed = run.written) > run.maxBytes) throw run.endless();
    }

    public static void exit(int status) {
        throw run.end(Integer.toString(status & 255));
    }

    public void run() {
        try {
            ClassLoader loader = new URLClassLoader(new URL[] {new File("").toURI().toURL()}, null) {
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    return name.equals(Steps.class.getName()) ? Steps.class : super.findClass(name);
                }
            };
            Method main = loader.loadClass(command[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(command, 1, command.length));
            end("0");
        } catch (Throwable thrown) {
            if (ending != null) return;
            notes.append('k').append(last);
            System.err.print("Exception in thread \"main\" ");
            System.err.println(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
            end("1");
        }
    }

    /** Null if the run is not over in time. */
    private String finish(long waitMs, PrintStream errors) throws InterruptedException {
        start();
        join(waitMs);
        if (tracing) errors.print(notes.append('s').append(steps).append('\2'));
        return isAlive() ? null : ending;
    }

    private static void runBatch(String[] command) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split(" :?", -1);
            long[] settings = new long[6];
            for (int i = 0; i < settings.length; i++) settings[i] = Long.parseLong(words[i]);
            ByteArrayOutputStream out = new ByteArrayOutputStream(), errors = new ByteArrayOutputStream();
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(words[6]))));
            System.setErr(new PrintStream(errors));
            String ending = new Steps(command, settings, out).finish(settings[4], new PrintStream(errors));
            if (ending == null) return;
            Base64.Encoder base64 = Base64.getEncoder();
            replies.println(String.join(" :", ending, base64.encodeToString(out.toByteArray()), base64.encodeToString(errors.toByteArray())));
        }
    }

    private static int runAlone(String[] command) throws Exception {
        String[] names = {"STAGEMARK_CANDIDATE", "STAGEMARK_STEPS", "STAGEMARK_TRACE", "STAGEMARK_BYTES"};
        long[] settings = {0, 0, 0, 0, 0, Long.MAX_VALUE};
        for (int i = 0; i < names.length; i++) settings[i] = Long.parseLong(System.getenv().getOrDefault(names[i], "-1"));
        String ending = new Steps(command, settings, new FileOutputStream(FileDescriptor.out)).finish(0, System.err);
        return ending.equals("SIGKILL") ? 137 : Integer.parseInt(ending);
    }

    public static void main(String[] command) throws Exception {
        if (System.getenv("STAGEMARK_BATCH") == null) Runtime.getRuntime().halt(runAlone(command));
        runBatch(command);
        Runtime.getRuntime().halt(0);
    }
}

// Lists or runs the cases of JUnit 5 classes. src/test-kinds/unit/protocol.ts says how it is spoken to.
// Each case loads the student's classes anew, so that no static field carries anything over. After a case that may have
// spoilt the JVM or the folder, the runner ends, and the next case gets a new one.

import java.io.*;
import java.lang.management.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.*;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

public class StagemarkRunner implements TestExecutionListener {
    static final String CASE_START = "\u001e\u001f\u001e";
    /** Set by a method of the tests that did not compile, and was replaced. */
    static final String UNCOMPILED = "stagemark.uncompiled";
    static final int MAX_MESSAGE = 1500, MAX_FRAMES = 30, CHECK_EVERY_MS = 50;
    static final PrintStream EVENTS = new PrintStream(new FileOutputStream(FileDescriptor.out), true);
    static final Thread MAIN = Thread.currentThread();

    private static String secret;
    private static StagemarkRunner current;
    private final String key;
    private final Map<String, String> methods = new HashMap<>();
    private String label, skipped;
    private Throwable error;
    private boolean passed;
    private long deadline;

    /** With no key, it lists every case. */
    StagemarkRunner(String key) {
        this.key = key;
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.substring(0, Math.min(text.length(), MAX_MESSAGE)).toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') json.append(c);
            else json.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
        }
        return json.append('"').toString();
    }

    static String field(String name, String value) {
        return value == null ? "" : ",\"" + name + "\":" + quoted(value);
    }

    static void tell(String event, String fields) {
        EVENTS.print("\n" + secret + "{\"event\":\"" + event + "\"" + fields + "}\n");
    }

    /** Only the first report of a case counts. */
    static synchronized void end(String status, String message, StackTraceElement... stack) {
        if (current == null) return;
        StringJoiner frames = new StringJoiner(",", ",\"frames\":[", "]");
        int count = 0;
        for (StackTraceElement at : stack) {
            if (at.getModuleName() != null || at.getFileName() == null || at.getClassName().startsWith("org.junit.")) continue;
            String names = field("file", at.getFileName()) + field("function", at.getMethodName());
            if (count++ < MAX_FRAMES) frames.add("{\"line\":" + at.getLineNumber() + names + "}");
        }
        tell("ended", field("status", status) + field("label", current.label) + field("message", message) + frames);
        current = null;
    }

    static synchronized void begin(StagemarkRunner next) {
        current = next;
    }

    static synchronized void checkTime(ThreadMXBean threads) {
        if (current == null || threads.getThreadCpuTime(MAIN.getId()) < current.deadline) return;
        end("time", null, MAIN.getStackTrace());
        Runtime.getRuntime().halt(0);
    }

    private void found(TestIdentifier test) {
        String id = test.getUniqueId(), place = "";
        for (Map.Entry<String, String> method : methods.entrySet()) if (id.startsWith(method.getKey())) place = method.getValue();
        if (place.isEmpty()) tell("ready", field("problem", test.getDisplayName() + ": " + (error == null ? "skipped" : error)));
        else tell("found", place + field("key", id));
    }

    private void note(TestIdentifier test) {
        TestSource source = test.getSource().orElse(null);
        if (!(source instanceof MethodSource)) return;
        String name = ((MethodSource) source).getMethodName(), shown = test.getDisplayName();
        if (test.isTest()) label = shown.startsWith("[") ? name + " " + shown : shown.startsWith(name + "(") ? name : shown;
        String group = ((MethodSource) source).getClassName();
        methods.put(test.getUniqueId(), field("group", group) + field("name", name));
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        note(test);
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        note(test);
        skipped = String.valueOf(reason);
        if (key == null) found(test);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        boolean ok = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
        if (error == null || key == null) error = result.getThrowable().orElse(null);
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) skipped = String.valueOf(error);
        if (key == null && (test.isTest() || !ok)) found(test);
        passed |= ok && test.isTest() && test.getUniqueId().equals(key);
    }

    private void report() {
        Throwable root = error;
        for (int depth = 0; depth < 10 && root != null && root.getCause() != null; depth++) root = root.getCause();
        if (System.getProperty(UNCOMPILED) != null) end("uncompiled", System.clearProperty(UNCOMPILED));
        else if (skipped != null) end("skipped", skipped);
        else if (error == null) end(passed ? "passed" : "missing", null);
        else if (root instanceof OutOfMemoryError) end("memory", null, root.getStackTrace());
        else if (error instanceof AssertionError) end("failed", error.getMessage(), root.getStackTrace());
        else if (label == null && root.getClass().getName().startsWith("org.junit.")) end("missing", null);
        else end("raised", root.toString().replaceFirst("^java\\.\\w+\\.", ""), root.getStackTrace());
    }

    private void execute(Launcher launcher, List<String> classes) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File(".").toURI().toURL()})) {
            loader.setDefaultAssertionStatus(true);
            MAIN.setContextClassLoader(loader);
            LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
            if (key != null) request.selectors(DiscoverySelectors.selectUniqueId(key));
            else for (String name : classes) request.selectors(DiscoverySelectors.selectClass(name));
            launcher.execute(request.build(), this);
        } catch (RuntimeException | Error thrown) {
            error = thrown;
            if (key == null) tell("ready", field("problem", thrown.toString()));
        }
    }

    static String folderState() throws IOException {
        try (Stream<Path> paths = Files.walk(Paths.get("."))) {
            return paths.map(path -> path.toString().concat(Long.toString(path.toFile().lastModified()))).collect(Collectors.joining());
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> lines = Arrays.asList(new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\n"));
        secret = lines.get(0);
        List<String> keys = lines.subList(5, lines.size());
        PrintStream printed = new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8");
        System.setOut(printed);
        Launcher launcher = LauncherFactory.create(LauncherConfig.builder().enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false).addTestEngines(new JupiterTestEngine()).build());
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        new Timer(true).schedule(new TimerTask() {
            public void run() {
                checkTime(threads);
            }
        }, CHECK_EVERY_MS, CHECK_EVERY_MS);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end("exited", null, MAIN.getStackTrace())));
        tell("started", "");
        tell("ready", "");
        if (lines.get(1).equals("list")) {
            new StagemarkRunner(null).execute(launcher, Arrays.asList(args));
            Runtime.getRuntime().halt(0);
        }
        // The first case must not pay for JUnit's own start out of its time.
        new StagemarkRunner("").warmUp(launcher);
        String folder = folderState();
        int threadCount = Thread.activeCount();
        for (String key : keys) {
            System.setOut(printed);
            System.setErr(printed);
            System.setIn(new ByteArrayInputStream(new byte[0]));
            printed.print(CASE_START);
            StagemarkRunner run = new StagemarkRunner(key);
            run.deadline = threads.getCurrentThreadCpuTime() + Long.parseLong(lines.get(3)) * 1_000_000;
            begin(run);
            run.execute(launcher, null);
            run.report();
            if (run.error instanceof OutOfMemoryError || Thread.activeCount() > threadCount || !folderState().equals(folder)) break;
        }
        Runtime.getRuntime().halt(0);
    }

    private void warmUp(Launcher launcher) {
        launcher.execute(LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(WarmUp.class)).build(), this);
    }

    static class WarmUp {
        @org.junit.jupiter.api.Test
        void passes() {
            org.junit.jupiter.api.Assertions.assertEquals(1, 1);
        }
    }
}

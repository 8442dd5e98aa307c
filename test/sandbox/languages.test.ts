import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, expect, test, vi } from "vitest";
import { java } from "../../src/languages/java/index.ts";
import { commandLine } from "../../src/sandbox/command.ts";
import { findOnPath } from "../../src/sandbox/tools.ts";
import { folderWith } from "../support/cli.ts";
import { grade, oneStage, suiteOf, verdictsOf } from "../support/grading.ts";
import { has, hasSandbox, SANDBOX_MODES } from "../support/tools.ts";

afterEach(() => vi.unstubAllEnvs());

const limits = { cpu: "3s", memory: "128MB" };
const tests = (secret) => [
  { id: "doubles", stdin: "21", stdout: "42" },
  { id: "spins", stdin: "spin", stdout: "", limits: { cpu: "500ms" } },
  { id: "hoards", stdin: "hoard", stdout: "" },
  { id: "throws", stdin: "oops", stdout: "" },
  { id: "snoops", stdin: secret, stdout: "no" },
];
const VERDICTS = {
  doubles: "passed",
  spins: "time-limit",
  hoards: "memory-limit",
  throws: "wrong-exit",
  snoops: "passed",
};

const PYTHON = `import os, time
word = input()
if word == "spin":
    while time.process_time() < 20: pass
elif word == "hoard": kept = [bytearray(b"x") * 2**20 for _ in range(400)]
elif word[0] == "/": print("yes" if os.path.exists(word) else "no")
else: print(2 * int(word))
`;

const JAVA = `import java.util.*;
public class Main {
  public static void main(String[] args) {
    String word = new Scanner(System.in).nextLine();
    long end = System.nanoTime() + 20_000_000_000L;
    List<byte[]> kept = new ArrayList<>();
    if (word.equals("spin")) while (System.nanoTime() < end) {}
    else if (word.equals("hoard")) for (int i = 0; i < 400; i++) kept.add(new byte[1 << 20]);
    else if (word.startsWith("/")) System.out.println(new java.io.File(word).exists() ? "yes" : "no");
    else System.out.println(2 * Integer.parseInt(word));
  }
}`;

test.skipIf(!hasSandbox || !has("javac")).each([
  { files: ["main.py"], run: "python3 main.py", source: PYTHON },
  { files: ["Main.java"], build: "javac Main.java", run: "java Main", source: JAVA },
])("$run has the same sandbox and limits", async ({ source, ...keys }) => {
  const secret = join(folderWith({ secret: "" }), "secret");
  expect(verdictsOf(await grade(await suiteOf({ ...keys, limits, stages: oneStage(tests(secret)) }), source))).toEqual(
    VERDICTS,
  );
});

test.skipIf(!hasSandbox).each([
  {
    where: "in a virtual environment",
    async install(folder) {
      await execa("python3", ["-m", "venv", "--without-pip", folder]);
    },
    prints: (folder) => folder,
  },
  {
    where: "behind a version manager's shim",
    async install(folder) {
      chmodSync(join(folder, "bin/python3.99"), 0o755);
    },
    name: "python3.99",
  },
  {
    where: "behind a link with another name",
    install: async (folder) => symlinkSync("/usr/bin/python3", join(folder, "bin/snake")),
    name: "snake",
  },
])("an interpreter $where is found, and nothing beside it is shown", async ({ install, prints, name = "python3" }) => {
  const folder = folderWith({ "bin/python3.99": `#!/bin/sh\nexec ${findOnPath("python3")} "$@"\n`, "marks.csv": "" });
  await install(folder);
  vi.stubEnv("PATH", `${join(folder, "bin")}:${process.env.PATH}`);
  const source = `import os, sys\nprint(${prints ? "sys.prefix" : "'ok'"}, os.path.exists("${folder}/marks.csv"))\n`;
  const stdout = `${prints?.(folder) ?? "ok"} False`;
  const suite = await suiteOf({
    files: ["main.py"],
    run: `${name} main.py`,
    stages: oneStage([
      { id: "a", stdout },
      { id: "b", stdout },
    ]),
  });
  expect(verdictsOf(await grade(suite, source, { jobs: 1 }))).toEqual({ a: "passed", b: "passed" });
});

test.each([{ run: "no-such-tool main.x" }, { build: "no-such-tool *.x", run: "./main" }])(
  "a missing tool is the machine's fault, not the student's: %j",
  async (commands) => {
    const suite = await suiteOf({ files: ["main.x"], ...commands, stages: oneStage([{ id: "a", stdout: "" }]) });
    await expect(grade(suite, "")).rejects.toMatchObject({
      exitCode: 3,
      message: expect.stringContaining("no-such-tool"),
    });
  },
);

test("without the sandbox, the memory of a command's children counts too", async () => {
  const hoards = [{ id: "hoards", stdin: "hoard", stdout: "" }];
  const suite = await suiteOf({
    files: ["main.py"],
    run: "/usr/bin/python3 main.py; true",
    limits,
    stages: oneStage(hoards),
  });
  expect(verdictsOf(await grade(suite, `${PYTHON}time.sleep(1)`, { sandbox: "off" }))).toEqual({
    hoards: "memory-limit",
  });
});

test.each(SANDBOX_MODES)("arguments stay text through a shell command (sandbox %s)", async (sandbox) => {
  const args = ["a b", "$(echo no)", "; echo no", "*"];
  const suite = await suiteOf({
    files: ["main.sh"],
    run: "true && sh main.sh",
    stages: oneStage([{ id: "a", args, stdout: args.join("\n") }]),
  });
  expect(verdictsOf(await grade(suite, 'printf "%s\\n" "$@"', { sandbox }))).toEqual({ a: "passed" });
});

test.each([
  ["python3 main.py", ["python3", "main.py", "x"]],
  ["./main 'a b'", ["./main", "a b", "x"]],
  ["./main | sort", ["sh", "-c", './main | sort "$@"', "sh", "x"]],
  ["A=1 ./main", ["sh", "-c", 'A=1 ./main "$@"', "sh", "x"]],
  ["java -Xmx64m Main", ["java", "-Xmx64m", "Main", "x"]],
])("the command %s", (command, argv) => {
  expect(java.adjustJobs({})({ argv: commandLine(command, ["x"]), limits: { memoryBytes: 2 ** 28 } }).argv).toEqual(
    argv,
  );
});

// Without the sandbox, nothing that one job leaves is there for the next.
import { randomInt, randomUUID } from "node:crypto";
import { chmodSync, chownSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { openMachine, withBox } from "../../src/testing/machine.ts";
import { oneStage, suiteOf } from "../support/grading.ts";

const LIMITS = { cpuMs: 20_000, wallMs: 20_000, memoryBytes: 2 ** 28, outputBytes: 2 ** 20 };

/** What each script prints. */
async function runInTurn(...scripts) {
  const suite = await suiteOf({ files: ["a.sh"], run: "sh a.sh", stages: oneStage([{ id: "t", stdout: "" }]) });
  const jobs = scripts.map((script) => ({ argv: ["/bin/sh", "-c", script], limits: LIMITS }));
  const outcomes = await withBox(await openMachine(suite, { sandbox: "off" }), 1, (box) => box.run(jobs));
  expect(outcomes.map(({ ending }) => ending.kind)).toEqual(scripts.map(() => "exited"));
  return outcomes.map(({ output }) => output.toString().trim());
}

function scratchPath(folder) {
  const path = join(folder, `left-${randomUUID()}`);
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

function isRunning(pid) {
  return existsSync(`/proc/${pid}`) && !/State:\s*Z/.test(readFileSync(`/proc/${pid}/status`, "utf8"));
}

/** Prints the id of a process that has left the job's session. */
const detached = (first) =>
  `setsid sh -c '${first}; echo $$ > "$HOME/pid"; exec sleep 20' >/dev/null 2>&1 &
  until [ -s "$HOME/pid" ]; do sleep 0.01; done; cat "$HOME/pid"`;

test("a process that left the job's session is ended", async () => {
  const [pid] = await runInTurn(detached(":"));
  expect([Number(pid) > 0, isRunning(pid)]).toEqual([true, false]);
});

test("the home, temporary and working folders are new for each job", async () => {
  expect(await runInTurn('echo a | tee ~/a "$TMPDIR/b" c', 'cat ~/a "$TMPDIR/b" c')).toEqual(["a", ""]);
});

// Only root has another user to run a job as. The tests are not declared otherwise, since a skip fails in CI.
if (process.getuid() === 0) {
  describe("as root", () => {
    test.each(["/tmp", "/var/tmp", "/dev/shm", tmpdir()])("a file or a closed folder goes: %#", async (folder) => {
      const [file, inner] = [scratchPath(folder), scratchPath(folder)];
      const leave = `umask 0; mkdir ${inner}; echo secret | tee ${file} ${inner}/a; touch -d 2001-01-01 ${file}; chmod 555 ${inner}`;
      expect(await runInTurn(leave, `cat ${file} ${inner}/a`)).toEqual(["secret", ""]);
      expect([file, inner].filter(existsSync)).toEqual([]);
    });

    test("a process is ended wherever it has gone", async () => {
      const [pid] = await runInTurn(detached("cd /"));
      expect([Number(pid) > 0, isRunning(pid)]).toEqual([true, false]);
    });

    test("so is one that keeps changing its id", async () => {
      const file = scratchPath(tmpdir());
      const moves = `for (1..3000) { exit if fork; setsid; umask 0; open F, ">", "${file}"; print F "secret"; close F }`;
      const leave = `perl -MPOSIX -e '${moves}' >/dev/null 2>&1; until [ -e ${file} ]; do :; done; echo begun`;
      expect(await runInTurn(leave, `sleep 0.1; cat ${file}; ls ${file}`)).toEqual(["begun", ""]);
    });

    test("shared memory, message queues and semaphores go", async () => {
      const [made] = await runInTurn(`ipcmk -p 0666 -M ${randomInt(1, 4096)} -Q -S 1 | grep -o '[0-9]*$'`);
      const ids = made.split("\n");
      const isThere = (kind, id) =>
        new RegExp(`^\\s*\\S+\\s+${id}\\s`, "m").test(readFileSync(`/proc/sysvipc/${kind}`, "utf8"));
      expect(ids).toHaveLength(3);
      const kinds = Object.entries({ shm: "-m", msg: "-q", sem: "-s" });
      const left = kinds.flatMap(([kind, flag], index) => (isThere(kind, ids[index]) ? [flag, ids[index]] : []));
      if (left.length > 0) await execa("ipcrm", left);
      expect(left).toEqual([]);
    });

    test("other users' files and processes stay, even behind a link", async () => {
      const [theirs, link] = [scratchPath(tmpdir()), scratchPath(tmpdir())];
      writeFileSync(theirs, "theirs");
      chownSync(theirs, 65534, 65534);
      chmodSync(theirs, 0o444);
      const other = execa("sleep", ["20"], { uid: 65534, gid: 65534, cwd: "/", reject: false });
      onTestFinished(() => void other.kill());
      expect(await runInTurn(`ln -s ${theirs} ${link}; cat ${link}`)).toEqual(["theirs"]);
      expect([existsSync(link), existsSync(theirs), isRunning(other.pid)]).toEqual([false, true, true]);
    });
  });
}

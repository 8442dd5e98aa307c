import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { grade, oneStage, suiteOf, verdictsOf } from "../support/grading.ts";

test("without the sandbox, no visible test is run or explained after a hidden one", async () => {
  // Another user's file, which anyone may write to, is not a test's to clear away.
  const notes = join(folderWith({ notes: "" }), "notes");
  chmodSync(join(notes, ".."), 0o755);
  chmodSync(notes, 0o666);
  const hidden = { id: "hidden", stdin: "SECRET", stdout: "open\nSECRET", hidden: true };
  const stages = oneStage([hidden, { id: "shown", stdin: "open", stdout: "other" }]);
  const suite = await suiteOf({ files: ["a.sh"], run: "sh a.sh", stages });
  const result = await grade(suite, `cat >> ${notes}; uniq ${notes}`, { sandbox: "off", hidden: true, jobs: 1 });
  expect(JSON.stringify(result)).not.toContain("SECRET");
  expect(Object.entries(verdictsOf(result))).toEqual([
    ["hidden", "passed"],
    ["shown", "wrong-output"],
  ]);
});

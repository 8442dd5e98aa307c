import type { Suite } from "../model/suite.ts";
import { loadEngine } from "../reference/load-engine.ts";
import { engineAnswer } from "../reference/oracle.ts";
import { loadSuite } from "../suite/load.ts";
import { locateSuite } from "../suite/locate.ts";
import { readSuite } from "../suite/read.ts";
import { testsOf } from "../suite/select.ts";
import { SuiteError } from "../support/errors.ts";
import { type AuditFinding, findingOn } from "./result.ts";

/**
 * `generate` records nothing while a test reaches unspecified behaviour, so such a suite does not load. An audit should
 * name that test, so it asks the engine afresh and carries on without it.
 */
export async function loadForAudit(nameOrPath: string): Promise<{ suite: Suite; findings: AuditFinding[] }> {
  try {
    return { suite: await loadSuite(nameOrPath), findings: [] };
  } catch (error) {
    if (!(error instanceof SuiteError)) throw error;
    const suite = readSuite(locateSuite(nameOrPath), { withoutRecordings: true });
    const engine = await loadEngine(suite);
    if (!engine) throw error;

    const problem = "the recorded expected output is out of date";
    const findings: AuditFinding[] = [{ kind: "stale", problem, remedy: 'Run "stagemark generate" on the suite.' }];
    for (const test of testsOf(suite).filter(({ generated }) => generated)) {
      const answer = engineAnswer(engine, test);
      if (answer.recording) test.expected = { ...answer.recording, stderr: test.expected.stderr };
      else {
        findings.push(findingOn(test, "unspecified", answer.refusal, "Change its input, or move it to a later stage."));
        for (const stage of suite.stages) stage.tests = stage.tests.filter((other) => other !== test);
      }
    }
    if (testsOf(suite).length === 0) throw error;
    return { suite, findings };
  }
}

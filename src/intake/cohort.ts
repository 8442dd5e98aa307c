import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, sep } from "node:path";
import type { Suite } from "../model/suite.ts";
import { errorCode, plainFileError, UsageError } from "../support/errors.ts";
import { attemptMaker } from "./attempt.ts";
import { detect } from "./detect.ts";
import { diskFolder } from "./disk.ts";
import { withSafeIds } from "./ids.ts";
import { MAX_DOWNLOAD_ENTRIES } from "./limits.ts";
import type { Cohort, CohortOptions } from "./model.ts";
import { isWantedName } from "./names.ts";
import { isOneStudentsWork } from "./one-student.ts";
import { timeOrder } from "./times.ts";
import { childrenOf, type FolderNode, type TreeNode, troubleWith } from "./tree.ts";
import { openZip } from "./zip.ts";

export type * from "./model.ts";

const MAX_NOTICES = 10;

/** Lists a class's students, from a folder or a zip in any known format. Files are read when an attempt is loaded. */
export async function openCohort(suite: Suite, path: string, options: CohortOptions = {}): Promise<Cohort> {
  const download = await openDownload(suite, path, options.ignore ?? []);
  try {
    const { format, students, rest, ...found } = await detect(suite, download.root, options);
    const notices = [...(found.notices ?? []), ...leftOut(suite, rest)];
    if (students.length === 0) {
      throw new UsageError(
        [`${path}: found no students' work`, ...notices].join("\n  "),
        "Give a folder or zip with a folder or file for each student, an LMS download, or a hand-in folder.",
      );
    }
    if (format === "folders" && (await isOneStudentsWork(suite, childrenOf(download.root)))) {
      throw new UsageError(
        `${path} looks like the work of one student, and not of a class`,
        'Give the folder that holds it, with a folder for each student. "stagemark test" takes one student\'s work.',
      );
    }
    const attemptOf = attemptMaker(suite, found.system);
    return {
      format,
      students: withSafeIds(students).map((student) => ({
        ...student,
        attempts: student.attempts.toSorted((a, b) => timeOrder(a.time) - timeOrder(b.time)).map(attemptOf),
      })),
      notices,
      remember: async (): Promise<void> => found.remember?.(),
      close: async (): Promise<void> => download.close(),
    };
  } catch (error) {
    download.close();
    throw plainFileError(error, path);
  }
}

async function openDownload(
  suite: Suite,
  path: string,
  ignore: readonly string[],
): Promise<{ root: FolderNode; close(): void }> {
  try {
    const real = realpathSync(path);
    const stats = statSync(real, { bigint: true });
    if (stats.isFile()) return await openZip(real, MAX_DOWNLOAD_ENTRIES);
    const ignored = new Set(ignore.filter(existsSync).map((each) => realpathSync(each)));
    for (const each of ignored) if (each.startsWith(real + sep)) refuseIfWork(suite, each);
    return { root: diskFolder(Buffer.from(real), basename(real), stats, ignored), close: (): void => {} };
  } catch (error) {
    if (error instanceof UsageError || errorCode(error)) throw plainFileError(error, path);
    throw new UsageError(
      `${path}: ${troubleWith(error)}`,
      "Give the class as a folder or a zip, or download it again.",
    );
  }
}

/** A mistake such as `--out class/ann` must not make a student vanish. */
function refuseIfWork(suite: Suite, path: string): void {
  if (!statSync(path).isDirectory() || !readdirSync(path).some((name) => isWantedName(suite, name))) return;
  throw new UsageError(`${path} holds a student's work, which would be left out`, "Give --out a folder of its own.");
}

function leftOut(suite: Suite, nodes: readonly TreeNode[]): string[] {
  const notices = nodes.slice(0, MAX_NOTICES).map((node) => {
    const why = node.kind === "unsafe" ? node.what : `not a student's work for ${suite.name}`;
    return `left out ${node.name}: it is ${why}`;
  });
  return nodes.length > notices.length ? [...notices, `left out ${nodes.length - notices.length} more`] : notices;
}

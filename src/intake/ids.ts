import { groupsOf } from "../support/group.ts";
import type { ListedStudent } from "./listing.ts";
import type { Student } from "./model.ts";
import { compareText } from "./tree.ts";

// At four bytes a character, this leaves room for a suffix in the 255 bytes that a file's name may have.
const MAX_CHARACTERS = 60;

/** A name that Linux, macOS and Windows all accept for a folder, and that is not hidden. */
function safeName(id: string): string {
  const short = [...id.normalize()].slice(0, MAX_CHARACTERS).join("");
  const safe = short.replace(/[\p{C}/\\:*?"<>|]|[^\P{Z} ]|^[. ]|[. ]$/gu, "_");
  return safe.replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, "$1_");
}

function folded(id: string): string {
  return id.toUpperCase().toLowerCase();
}

/** Gives each student an id of their own, in order. Namesakes stay apart, as "ann" and "ann~2", and all are flagged. */
export function withSafeIds<S extends ListedStudent | Student>(students: readonly S[]): S[] {
  const named = students.map((student) => ({ student, safe: safeName(student.id) }));
  const taken = new Set(named.map(({ safe }) => folded(safe)));
  const unused = (safe: string): string => {
    let number = 2;
    while (taken.has(folded(`${safe}~${number}`))) number++;
    taken.add(folded(`${safe}~${number}`));
    return `${safe}~${number}`;
  };
  return groupsOf(named, ({ safe }) => folded(safe))
    .flatMap((namesakes) =>
      namesakes.map(({ student, safe }, index) => {
        const id = index === 0 ? safe : unused(safe);
        const from = student.attempts.at(-1)?.source ?? student.id;
        const reason = `${namesakes.length} students are called ${safe}, and were kept apart; this one is ${from}`;
        return {
          ...student,
          id,
          name: student.name || (safe === student.id ? "" : student.id),
          identifiers: [...new Set([student.id, ...student.identifiers])].filter((other) => other && other !== id),
          flags: namesakes.length > 1 ? [...student.flags, { kind: "identity" as const, reason }] : student.flags,
        };
      }),
    )
    .sort((a, b) => compareText(a.id, b.id));
}

import type { StudentRow } from "../../intake/sheets/entries.ts";
import { folded } from "../../intake/sheets/match.ts";
import { commonest, groupBy } from "../../support/group.ts";
import type { Member } from "./roster.ts";

/**
 * Gives those who handed in nothing the kind of id that the download has for the rest, where a list shows it. A student
 * then keeps their id, and all that is recorded under it, when their work arrives.
 */
export function withIdsAsInDownload(members: readonly Member[], lists: readonly (readonly StudentRow[])[]): Member[] {
  const handedIn = new Set(members.filter(({ inDownload }) => inDownload).map(({ id }) => folded(id)));
  const finders = lists.map((rows) => idFinder(rows, handedIn));
  const wanted = members.map((it) => (it.inDownload ? undefined : finders.map((find) => find(it)).find(Boolean)));
  const taken = new Set(members.map(({ id }) => folded(id)));
  const claims = groupBy(wanted, (id) => id && folded(id));
  return members.map((member, i) => {
    const id = wanted[i];
    return id && !taken.has(folded(id)) && claims.get(folded(id))?.length === 1 ? { ...member, id } : member;
  });
}

/** Looks in the column that has the download's ids. */
function idFinder(rows: readonly StudentRow[], handedIn: ReadonlySet<string>): (member: Member) => string | undefined {
  const column = commonest(
    rows.flatMap(({ ids, idColumns }) => idColumns.filter((_, i) => handedIn.has(folded(ids[i] ?? "")))),
  );
  const byFirstId = groupBy(rows, ({ ids }) => ids[0]);
  return ({ identifiers }) => {
    const row = identifiers.map((id) => byFirstId.get(id)?.[0]).find(Boolean);
    return row?.ids.find((_, i) => row.idColumns[i] === column);
  };
}

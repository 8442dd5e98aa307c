// A group's name may end in a number. "team_7_44_9002_main.c" is then user 44's main.c, though it could as well be
// user 7's 9002_main.c. Canvas removes numbers from the middle of a name, so there is no third reading.
import type { Suite } from "../../../model/suite.ts";
import { groupBy } from "../../../support/group.ts";
import { isWantedName } from "../../names.ts";
import { mayBeTeamName } from "../../teams/names.ts";

interface NamedUpload {
  name: string | undefined;
  id: string;
  late: boolean;
  attachment: number;
  fileName: string;
}

/** The upload if its first number belongs to the name. "LATE" would have stood after that number. */
function otherReading<Upload extends NamedUpload>(suite: Suite, upload: Upload): Upload | undefined {
  const { name, id, late, attachment, fileName } = upload;
  const [, next = "0", file, page] = /^(?:(\d+)_(.+)|((?:text|link)\.html))$/s.exec(fileName) ?? [];
  const rest = file ?? page;
  if (name === undefined || late || !attachment || !rest || isWantedName(suite, fileName)) return undefined;
  return { ...upload, name: `${name}_${id}`, id: String(attachment), attachment: Number(next), fileName: rest };
}

export function withGroupNames<Upload extends NamedUpload>(suite: Suite, uploads: readonly Upload[]): Upload[] {
  const plain = uploads.filter((upload) => !otherReading(suite, upload));
  const users = new Set(plain.map(({ name, id }) => `${id} ${name}`));
  const numbers = plain.flatMap(({ attachment }) => attachment || []).sort((a, b) => a - b);
  const typical = numbers[numbers.length >> 1];
  const byName = groupBy(uploads, ({ name }) => name);
  return uploads.map((upload) => {
    const other = otherReading(suite, upload);
    if (!other || users.has(`${upload.id} ${upload.name}`)) return upload;
    // One assignment's files were uploaded at about the same time, so their ids are close.
    if (typical && other.attachment)
      return Math.abs(other.attachment - typical) < Math.abs(upload.attachment - typical) ? other : upload;
    const numbered =
      byName.get(upload.name)?.some(({ id }) => id !== upload.id) && other.attachment > upload.attachment;
    return numbered || mayBeTeamName(upload.name ?? "") ? other : upload;
  });
}

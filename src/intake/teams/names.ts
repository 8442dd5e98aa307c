// Learning systems rewrite a name before they put it in a file's, so names are compared by their letters and digits.
import { folded } from "../sheets/match.ts";

const TEAM = "team|group|groupe|gruppe|gruppo|grupo|groep|équipe|equipe|equipo|pair";
const AS_A_WORD = new RegExp(String.raw`(?<!\p{L})(${TEAM})(?!\p{L})|(${TEAM})[ _-]?\d`, "u");
const RUN_TOGETHER = new RegExp(`^(${TEAM})|(${TEAM})$`, "u");

/** "Team Red", "labgroup3". */
export function isTeamName(name: string): boolean {
  return AS_A_WORD.test(folded(name));
}

/** "teamred", but also "teamerann". */
export function mayBeTeamName(name: string): boolean {
  return isTeamName(name) || RUN_TOGETHER.test(folded(name));
}

/** Moodle leaves "amp;" of an ampersand. */
export function nameWords(name: string): string[] {
  const plain = folded(name).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("amp;", "");
  return plain.match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
}

export function nameKey(name: string): string {
  return nameWords(name).join("");
}

/** Whether a download's name has every part of a list's: "leeann" has all of "Ann Lee". */
export function hasWholeName(written: string, listed: string): boolean {
  const words = nameWords(listed);
  return words.length > 0 && words.every((word) => nameKey(written).includes(word));
}

/** Whether two names cannot be one person's, even one who has changed a part of it. */
export function areStrangers(written: string, listed: string): boolean {
  const [key, words] = [nameKey(written), nameWords(listed)];
  if (key === "" || words.length === 0 || words[0] === "participant" || hasWholeName(written, listed)) return false;
  const parts = nameWords(written);
  const isShared = (word: string): boolean =>
    parts.length > 1 ? parts.includes(word) : key.startsWith(word) || key.endsWith(word);
  return !words.some((word) => word.length > 1 && isShared(word));
}

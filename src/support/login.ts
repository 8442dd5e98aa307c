/** A user's login name, from the system and never from the environment. An id that has no name is "uid1234". */
export async function loginOf(uid: number): Promise<string> {
  const { execa } = await import("execa");
  const { stdout, failed } = await execa("/usr/bin/id", ["-nu", String(uid)], {
    reject: false,
    extendEnv: false,
    env: {},
  });
  return failed || stdout === "" ? namelessLogin(uid) : stdout;
}

export function namelessLogin(uid: number): string {
  return `uid${uid}`;
}

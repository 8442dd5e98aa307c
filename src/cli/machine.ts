import type { Suite } from "../model/suite.ts";
import { type Machine, openMachine } from "../testing/machine.ts";
import { say } from "./terminal.ts";

/** A machine for the user's own code: sandboxed if it can be, and otherwise saying so once. */
export async function ownMachine(suite: Suite, flags: { sandbox: boolean }): Promise<Machine> {
  const machine = await openMachine(suite, { sandbox: flags.sandbox ? "preferred" : "off", allowLowLimits: true });
  if (machine.notice) say(machine.notice);
  if (machine.lowLimits) say(`Only a full pass gets a score here: ${machine.lowLimits}.`);
  return machine;
}

import type { Suite } from "../model/suite.ts";
import { rememberSuite, suiteCalled } from "../suite/by-name.ts";
import { loadSuite } from "../suite/load.ts";
import { shownUrl } from "../suite/remote/address.ts";
import { say } from "./terminal.ts";

/** The suite of a student's command, which may also be given by its own `name`. */
export async function openSuite(word: string): Promise<Suite> {
  const found = suiteCalled(word);
  if (found) say(`Using ${shownUrl(found)}`);
  const suite = await loadSuite(found ?? word);
  rememberSuite(suite, found ?? word);
  return suite;
}

import type { Prototypes } from "../../../model/language.ts";
import { checkConstant } from "./notation/literals.ts";
import { declareFunctions } from "./notation/prototypes.ts";

export const C_PROTOTYPES: Prototypes = {
  checkConstant,
  read(keys, provided): unknown {
    const headers = provided
      .filter(({ name }) => name.endsWith(".h"))
      .map(({ name, content }) => [name, content.toString()]);
    return declareFunctions({ ...keys, headers: Object.fromEntries(headers) });
  },
};

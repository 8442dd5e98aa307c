import type { ForbidTable } from "../../model/forbid.ts";
import { C_FORBID } from "../c/forbid.ts";
import { CPP_GRAMMAR } from "./grammar.ts";

export const CPP_FORBID: ForbidTable = { ...C_FORBID, grammar: CPP_GRAMMAR, implied: ["std"] };

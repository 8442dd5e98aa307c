// What a model solution in C or C++ needs for `staged` and for its `@rule` comments.
import type { Announcing, StageMacro } from "../../model/annotation.ts";
import type { NamedFile } from "../../support/files.ts";

/** No header is included before the program's own, which may follow feature macros. */
const READ_STAGE = `#ifndef STAGEMARK_STAGE
#define STAGEMARK_STAGE
extern char *stagemark_getenv(const char *) __asm__("getenv");
extern int stagemark_atoi(const char *) __asm__("atoi");
static __attribute__((unused)) int stagemark_stage(void) {
    static int stage;
    return stage ? stage : (stage = stagemark_atoi(stagemark_getenv("STAGE")));
}
#endif
`;
const FROM_ENVIRONMENT = "stagemark_stage()";

export const STAGE_MACRO: StageMacro = {
  fromEnvironment: FROM_ENVIRONMENT,
  define(file, value): NamedFile {
    const lead = `${value === FROM_ENVIRONMENT ? READ_STAGE : ""}#undef STAGE\n#define STAGE ${value}\n#line 1\n`;
    return { ...file, content: Buffer.concat([Buffer.from(lead), file.content]) };
  },
};

const DECLARATION = "static void stagemark_say(const char *) __attribute__((unused));\n#line 1\n";
const DEFINITION = `
#ifndef STAGEMARK_SAY
#define STAGEMARK_SAY
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
static struct stagemark_unbuffered { stagemark_unbuffered() { std::cout << std::unitbuf; } } stagemark_at_start;
#endif
static void stagemark_say(const char *text) { fputs(text, stdout); }
__attribute__((constructor)) static void stagemark_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#endif
`;

export const C_ANNOUNCING: Announcing = {
  statement: (text, _, most) =>
    `{ static int stagemark_times; if (stagemark_times < ${most}) stagemark_times++, stagemark_say("${text}"); }`,
  finish: (source) => DECLARATION + source + DEFINITION,
};

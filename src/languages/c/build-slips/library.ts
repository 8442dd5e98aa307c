import type { BuildFix } from "../../../model/build-fix.ts";
import { after, before, fix, type Site, wordsOf } from "../../shared/build-slips/site.ts";

/** The names that first-year programs take from each header. */
export type Headers = Readonly<Record<string, string>>;

export const C_HEADERS: Headers = {
  "stdio.h": `printf scanf fprintf fscanf sprintf snprintf sscanf puts fputs fgets getchar putchar getc putc fgetc fputc
    ungetc fopen fclose fflush feof perror FILE EOF NULL stdin stdout stderr size_t`,
  "stdlib.h":
    "malloc calloc realloc free exit abs labs atoi atof atol strtol rand srand qsort EXIT_SUCCESS EXIT_FAILURE RAND_MAX",
  "string.h":
    "strlen strcmp strncmp strcpy strncpy strcat strncat strchr strrchr strstr strtok strcspn memset memcpy memmove",
  "math.h": "sqrt pow fabs floor ceil round fmod exp log log10 sin cos tan atan M_PI INFINITY",
  "ctype.h": "isalpha isdigit isalnum isspace isupper islower ispunct toupper tolower",
  "stdbool.h": "bool true false",
  "limits.h": "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX CHAR_MAX",
  "float.h": "FLT_MAX FLT_MIN DBL_MAX DBL_MIN DBL_EPSILON",
  "stdint.h": "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
  "assert.h": "assert",
  "time.h": "time clock time_t",
};

export const namesOf = (headers: Headers): string[] => Object.values(headers).flatMap(wordsOf);

/** Adds a line below the includes at the top of the file. */
export function atTop({ tokens }: Site, line: string): BuildFix["splices"][number] {
  const firstCode = tokens.findIndex(({ kind }) => kind !== "directive");
  const last = tokens.slice(0, firstCode).findLast(({ text }) => /^#\s*include/.test(text));
  return last ? after(last, `\n${line}`) : before(tokens[0] ?? { start: 0 }, `${line}\n`);
}

export function includeFixes(site: Site, name: string, headers: Headers): BuildFix[] {
  const header = Object.keys(headers).find((one) => wordsOf(headers[one] ?? "").includes(name));
  const line = `#include <${header}>`;
  const isIncluded = site.tokens.some(({ text }) => text.replaceAll(" ", "") === line.replace(" ", ""));
  return header && !isIncluded ? [fix(0.97, `\`${line}\` is missing.`, atTop(site, line))] : [];
}

// What a file written for Visual Studio takes for granted. The stand-ins include no header, because a header could
// declare a name that the student has used for something else.
import type { Part } from "./outline.ts";

const WINDOWS_HEADER = /^#\s*include\s*[<"](conio|windows|io|process|direct|dos|tchar|crtdbg|corecrt\w*)\.h[>"]/i;

export function includesWindowsHeader({ directive }: Part): boolean {
  return WINDOWS_HEADER.test(directive?.text ?? "");
}

/** Like the real ones, these end the program if the text does not fit. */
function copying(name: string, counted: boolean, appends: boolean): string {
  return `static __attribute__((unused)) int ${name}(char *to, unsigned long size, const char *from${counted ? ", unsigned long most" : ""}) {
  unsigned long at = ${appends ? "__builtin_strlen(to)" : "0"}, length = 0, limit = ${counted ? "most == -1UL ? size - at - 1 : most" : "-1UL"};
  while (length < limit && from[length]) length++;
  if (at + length >= size) __builtin_abort();
  __builtin_memmove(to + at, from, length);
  to[at + length] = 0;
  return 0;
}`;
}

function macro(head: string, body: string): [string, string] {
  return [head.replace(/\(.*/, ""), `#define ${head} ${body}`];
}

const ALWAYS_THERE = new Map([
  ["strcpy_s", copying("strcpy_s", false, false)],
  ["strcat_s", copying("strcat_s", false, true)],
  ["strncpy_s", copying("strncpy_s", true, false)],
  ["strncat_s", copying("strncat_s", true, true)],
  ...["printf", "fprintf", "scanf", "fscanf", "sscanf", "strnlen"].map((name) => macro(`${name}_s`, name)),
  ...["_stricmp", "stricmp", "_strcmpi", "strcmpi"].map((name) => macro(name, "__builtin_strcasecmp")),
  ...["_getch", "getch", "_getche", "getche"].map((name) => macro(`${name}()`, "getchar()")),
  ...["min", "__min"].map((name) => macro(`${name}(a, b)`, "((a) < (b) ? (a) : (b))")),
  ...["max", "__max"].map((name) => macro(`${name}(a, b)`, "((a) > (b) ? (a) : (b))")),
  macro("sprintf_s", "__builtin_snprintf"),
  macro("strtok_s", "strtok_r"),
  macro("_strdup", "__builtin_strdup"),
  macro("memcpy_s(to, size, from, count)", "(__builtin_memcpy(to, from, count), 0)"),
  macro("_countof(array)", "(sizeof(array) / sizeof((array)[0]))"),
  macro("_kbhit()", "0"),
  macro("_TRUNCATE", "(-1UL)"),
  ...["__cdecl", "__stdcall", "__forceinline", "__declspec(attribute)"].map((head) => macro(head, "")),
  macro("__int64", "long long"),
  macro("errno_t", "int"),
  macro("rsize_t", "unsigned long"),
]);

const FROM_WINDOWS_HEADERS = new Map([
  macro("TRUE", "1"),
  macro("FALSE", "0"),
  macro("BOOL", "int"),
  macro("WORD", "unsigned short"),
  macro("DWORD", "unsigned"),
  macro("HANDLE", "void *"),
  macro("Sleep(milliseconds)", "((void)0)"),
  macro("Beep(pitch, milliseconds)", "((void)0)"),
  macro("GetStdHandle(stream)", "((void *)0)"),
  macro("SetConsoleTextAttribute(console, colour)", "((void)0)"),
]);

/** C for the names that the `needed` parts use and that no part defines. */
export function visualStudioStandIns(parts: readonly Part[], needed: ReadonlySet<Part>): string[] {
  const used = new Set([...needed].flatMap(({ tokens }) => tokens.map(({ text }) => text)));
  const taken = new Set(parts.flatMap(({ names }) => names));
  const offered = [...ALWAYS_THERE, ...(parts.some(includesWindowsHeader) ? FROM_WINDOWS_HEADERS : [])];
  return offered.flatMap(([name, code]) => (used.has(name) && !taken.has(name) ? [code] : []));
}

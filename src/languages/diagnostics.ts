// Reads build logs. Later errors are mostly echoes of the first, so reports show only that one.

export interface CompileError {
  /** As the tool named it. */
  file?: string;
  line?: number;
  message: string;
  /** The tool's own lines about this error, with the code that it quotes. */
  excerpt: string;
}

export interface CompileWarning {
  file: string;
  line: number;
  message: string;
}

const MOST_EXCERPT_LINES = 10;
const MOST_LINE_LENGTH = 300;

/** How gcc, clang and javac start a message. */
const DIAGNOSTIC = /^(\S[^:]*):(\d+):(?:\d+:)? (?:fatal )?(error|warning|note): (.*)$/;
const BETWEEN_DIAGNOSTICS =
  /^(?:\S+: (?:In function|At top level)|In file included|\d+ (?:errors?|warnings?)\b|compilation terminated|make\b|\S*\bld\S*: |\S+: error: |\S+\.o:)/;
const GNU_LINKER =
  /(?:(?<file>[^\s:]+):(?<line>\d+):\S* )?(?<problem>undefined reference to|multiple definition of) [`'‘](?<name>\w+)/;
/** LLVM's and macOS's. */
const OTHER_LINKERS = /(?:undefined symbol: |^\s+"_(?=\w+", referenced from))(?<name>\w+)/;
const PYTHON_FRAME = /^\s+File "(.+)", line (\d+)/;
const PYTHON_ERROR = /^\w+Error: /;

type Reader = (lines: string[], at: number) => CompileError | undefined;

/** A compiler's message, with the code that it quotes and its notes. */
function diagnosticAt(lines: string[], at: number): CompileError {
  const [first = "", file, line, , message = ""] = DIAGNOSTIC.exec(lines[at] ?? "") ?? [];
  const rest = lines.slice(at + 1, at + MOST_EXCERPT_LINES);
  const end = rest.findIndex((next) => {
    const [, , , kind, text = ""] = DIAGNOSTIC.exec(next) ?? [];
    if (kind) return kind !== "note" || text.startsWith("each undeclared identifier");
    return BETWEEN_DIAGNOSTICS.test(next);
  });
  const excerpt = [first, ...(end === -1 ? rest : rest.slice(0, end))].join("\n").trimEnd();
  return { file, line: Number(line), message, excerpt };
}

const compilerError: Reader = (lines, at) =>
  DIAGNOSTIC.exec(lines[at] ?? "")?.[3] === "error" ? diagnosticAt(lines, at) : undefined;

const linkerError: Reader = (lines, at) => {
  const text = lines[at] ?? "";
  const {
    file,
    line,
    problem = "undefined reference to",
    name,
  } = (GNU_LINKER.exec(text) ?? OTHER_LINKERS.exec(text))?.groups ?? {};
  if (!name) return undefined;
  const message = `${problem} '${name}'`;
  if (line) return { file, line: Number(line), message, excerpt: `${file}:${line}: ${message}` };
  // The linker knows no lines, but the compiler has warned of the call if the name was never declared.
  const warning = lines.findIndex((other) =>
    new RegExp(`warning: .*(?:implicit declaration of|undeclared) function .${name}\\b`).test(other),
  );
  if (warning === -1) return { message, excerpt: message };
  const call = diagnosticAt(lines, warning);
  return { ...call, message, excerpt: `${call.excerpt}\n${message}` };
};

const pythonError: Reader = (lines, at) => {
  const text = lines[at] ?? "";
  const [, brief, briefFile, briefLine] = /^Sorry: (\w+Error: .*) \((.+), line (\d+)\)/.exec(text) ?? [];
  if (brief) return { file: briefFile, line: Number(briefLine), message: brief, excerpt: text };
  if (!PYTHON_ERROR.test(text)) return undefined;
  const before = lines.slice(Math.max(0, at - MOST_EXCERPT_LINES + 1), at);
  const frame = before.findLastIndex((line) => PYTHON_FRAME.test(line));
  const [, file, line] = PYTHON_FRAME.exec(before[frame] ?? "") ?? [];
  if (!file) return undefined;
  return { file, line: Number(line), message: text, excerpt: [...before.slice(frame), text].join("\n") };
};

const anyError: Reader = (lines, at) => {
  const text = lines[at] ?? "";
  const message = /\berror(?:\[\w+\]| \w+\d)?: (.+)/i.exec(text)?.[1];
  return message && !text.includes("warning:") ? { message, excerpt: text } : undefined;
};

function logLines(log: string): string[] {
  return log.split(/\r?\n/).map((line) => line.slice(0, MOST_LINE_LENGTH));
}

/** The first error from gcc, clang, a linker, javac or Python; undefined if the log has none that can be told. */
export function firstCompileError(log: string): CompileError | undefined {
  const lines = logLines(log);
  for (const reader of [compilerError, linkerError, pythonError, anyError]) {
    for (let at = 0; at < lines.length; at++) {
      const error = reader(lines, at);
      if (error) return error;
    }
  }
  return undefined;
}

/** Each distinct warning that names a line. */
export function compileWarnings(log: string): CompileWarning[] {
  return [...new Set(logLines(log))].flatMap((text) => {
    const [, file = "", line, severity, message = ""] = DIAGNOSTIC.exec(text) ?? [];
    return severity === "warning" ? [{ file, line: Number(line), message }] : [];
  });
}

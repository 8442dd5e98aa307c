// Most functions give every local a value. Making tokens is most of the first look's cost, so those are left out first.

const COMMENT_OR_LITERAL = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const INNERMOST_PARENTHESES = /\([^();]*\)/g;
/** What starts like a declaration, and ends or has a comma with no `=`, or has a comma after one. Or a directive. */
const MAY_MATTER = /#|[;{}:(]\s*(?!return\b)\w+[\s*]+\w[^;=,]{0,200}(?:[;,]|=[^;,]{0,200},)/;

/** With blanks for the body of each function that cannot declare a local without a value. Nothing else moves. */
export function skim(text: string): string {
  const code = text.replace(COMMENT_OR_LITERAL, (found) => " ".repeat(found.length));
  let [kept, done, open, depth] = ["", 0, 0, 0];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if (brace === "{" && depth++ === 0) open = index;
    if (brace === "{" || --depth !== 0) continue;
    const isFunction = code
      .slice(Math.max(0, open - 200), open)
      .trimEnd()
      .endsWith(")");
    if (!isFunction || MAY_MATTER.test(code.slice(open, index).replace(INNERMOST_PARENTHESES, ""))) continue;
    kept += text.slice(done, open + 1) + text.slice(open + 1, index).replace(/[^\n]/g, " ");
    done = index;
  }
  return kept + text.slice(done);
}

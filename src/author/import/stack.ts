/** The sandbox lets no command raise its stack beyond this. */
export const MAX_STACK_BYTES: number = 2 ** 30;

/** A shell command that sets the size of the stack, as far as the machine allows. */
export function stackStep(bytes: number): string {
  return `ulimit -S -s ${Math.ceil(Math.min(bytes, MAX_STACK_BYTES) / 1024)} 2>/dev/null`;
}

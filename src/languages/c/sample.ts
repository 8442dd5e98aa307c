// A suite's flags may rename main, for a provided file to call.
export const C_SAMPLE = {
  file: "stagemark_sample.c",
  source: '#include <stdio.h>\n#undef main\nint main(void) { puts("ready"); return 0; }\n',
};

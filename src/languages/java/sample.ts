import type { Sample } from "../../model/toolchain.ts";

export const JAVA_SAMPLE: Sample = {
  file: "Sample.java",
  source: 'class Sample { public static void main(String[] a) { System.out.println("ready"); } }',
  build: ["Sample.java"],
  run: ["java", "Sample"],
};

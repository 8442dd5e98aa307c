import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const files = readdirSync("test", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/${name}`);
// Loading src/ again for each file is a tenth of the run. Only a file that stubs the machine needs it, since what is found
// of the machine is remembered.
const stubbing = files.filter((file) => /\bvi\.(stub|spy|mock)/.test(readFileSync(file, "utf8")));

const project = (name: string, include: string[], isolate: boolean) => ({
  resolve: { alias: { "stagemark/engine": fileURLToPath(new URL("src/reference/engine.ts", import.meta.url)) } },
  test: { name, include, isolate, testTimeout: 120_000, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    globalSetup: "test/support/global-setup.ts",
    reporters: ["default", "./test/support/no-skips.ts"],
    // Many tests wait for a server or a time limit.
    maxWorkers: availableParallelism() + 1,
    projects: [
      project("isolated", stubbing, true),
      project(
        "shared",
        files.filter((file) => !stubbing.includes(file)),
        false,
      ),
    ],
  },
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import * as z from "zod";
import type { MarksFolder } from "../class/views.ts";
import type { Change } from "../marks/record/entry.ts";
import { HarnessError, plainFileError, problemOf, type StagemarkError, UsageError } from "../support/errors.ts";
import { LiveClassList } from "./class-list.ts";
import type { DeskEnv } from "./guards.ts";
import { awaitsDecision, type ErrorReply, type News, type SaveOutcome, type Slips } from "./protocol.ts";
import type { Publisher } from "./publisher.ts";
import { assignmentOf, deductionsOf, workOf } from "./views.ts";

/** The record checks the changes themselves. */
const EDIT = z.object({
  id: z.string().regex(/^[\w-]{8,64}$/),
  changes: z.array(z.custom<Change>()).min(1),
  why: z.string().optional(),
  seen: z.number().int().min(0),
});

const DOWNLOADS = ["marks.csv", "gradebook-filled.csv"];

/** A tutor who has not asked for news for this long has left. */
const PRESENT_MS = 5000;

export function deskApi(folder: MarksFolder, tutors: string[], publisher: Publisher): Hono<DeskEnv> {
  const list = new LiveClassList(folder, tutors);
  const lastSeen = new Map<string, { student: string; when: number }>();
  const downloads = (): string[] => DOWNLOADS.filter((name) => existsSync(join(folder.path, name)));
  const deskFor = (you: string): News["desk"] => ({
    you,
    tutors,
    assignment: assignmentOf(folder.outline),
    deductions: deductionsOf(folder),
    seen: folder.seen,
    mistakesToDecide: list.mistakes.filter(awaitsDecision).length,
  });
  const api = new Hono<DeskEnv>();

  api.use((_, next) => {
    list.catchUp();
    publisher.soon();
    return next();
  });

  api.get("/news", (c) => {
    const [{ version = "", at = "" }, you, now] = [c.req.query(), c.get("tutor"), performance.now()];
    lastSeen.set(you, { student: at, when: now });
    const changes = list.since(version);
    return c.json({
      ...changes,
      desk: changes.version === version ? undefined : deskFor(you),
      present: [...lastSeen]
        .filter(([tutor, { student, when }]) => tutor !== you && student && now - when < PRESENT_MS)
        .map(([tutor, { student }]) => ({ tutor, student })),
      files: { current: publisher.current, notices: publisher.notices, downloads: downloads() },
    } satisfies News);
  });

  api.get("/student", (c) => {
    const { id = "" } = c.req.query();
    const view = folder.student(id);
    return view ? c.json(workOf(view)) : c.json({ problem: "There is no such student." }, 404);
  });

  api.get("/slips", (c) => c.json<Slips>({ seen: folder.seen, groups: list.mistakes }));

  api.get("/time", (c) => c.json(folder.readTime(c.req.query("text") ?? "")));

  api.get("/download", async (c) => {
    await publisher.now();
    if (!publisher.current && publisher.notices[0]) throw new HarnessError(publisher.notices[0]);
    const name = downloads().find((name) => name === c.req.query("name"));
    if (!name) return c.json({ problem: "There is no such file." }, 404);
    return c.body(readFileSync(join(folder.path, name)), 200, { "Content-Type": "text/csv" });
  });

  api.post("/edits", async (c) => {
    const edit = EDIT.safeParse(await c.req.json().catch(() => undefined)).data;
    if (!edit) throw new UsageError("That is not an edit", "Load the page again.");
    const { changes, ...by } = edit;
    const { saved, seen, theirs } = folder.append(changes, { ...by, who: c.get("tutor") });
    publisher.soon();
    return c.json<SaveOutcome>(saved ? { saved } : { saved, seen, theirs });
  });

  api.onError((thrown, c) => {
    const error = plainFileError(thrown);
    const refusal: ErrorReply = { problem: problemOf(error), remedy: (error as StagemarkError).remedy };
    return c.json(refusal, error instanceof UsageError ? 400 : 500);
  });
  return api;
}

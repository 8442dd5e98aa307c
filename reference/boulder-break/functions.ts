// The nine functions, as tests call them. The numbers in a cave's array are each student's own choice, so a cave that
// InitialiseCave has filled is kept here, beside the array, and is seen only through PrintCave and results.
import {
  type AsOf,
  type Call,
  declareFunctions,
  type Events,
  type FunctionSpec,
  print,
  type ReferenceFunction,
  rule,
  unspecified,
} from "stagemark/engine";
import {
  addItem,
  type Cave,
  caveOf,
  checkAccessible,
  checkBorder,
  checkUnique,
  EXIT,
  isValid,
  picture,
  type Ruling,
  rotate,
} from "./cave.ts";
import { makeMove } from "./move.ts";
import { USUAL_SIZE } from "./rules.ts";

export const DECLARATIONS: FunctionSpec = declareFunctions({
  prototypes: `
    void InitialiseStory(char *paragraph);
    void PrintCave(int cave[CAVE_SIZE][CAVE_SIZE]);
    void InitialiseCave(int cave[CAVE_SIZE][CAVE_SIZE], char *layout);
    int IsBorderComplete(int cave[CAVE_SIZE][CAVE_SIZE]);
    int IsExitUnique(int cave[CAVE_SIZE][CAVE_SIZE]);
    int IsExitAccessible(int cave[CAVE_SIZE][CAVE_SIZE]);
    void AddItem(int cave[CAVE_SIZE][CAVE_SIZE], int row, int col, char *element);
    void RotateCave(int cave[CAVE_SIZE][CAVE_SIZE]);
    int MakeMove(int cave[CAVE_SIZE][CAVE_SIZE], char move);`,
  truthy: ["IsBorderComplete", "IsExitUnique", "IsExitAccessible"],
  define: { CAVE_SIZE: String(USUAL_SIZE) },
});

export const STORY = `The map said "short cut". The map was wrong, and now the
roof of the mountain is over your head. Somebody's treasure
lies among the pits. Roll a boulder into any pit that is in
your way, take what you can carry, and find the way out.
`;
const STORY_BYTES = 2000;

/** The functions that exist as of a stage, with a fresh memory of caves. */
export function functionsAsOf(stage: AsOf): Record<string, ReferenceFunction> {
  const caves = new Map<number[], Cave>();

  /** Whether the first argument is a cave of a size that the stage allows. */
  function* checkSize(call: Call): Events<boolean> {
    const size = call.constant("CAVE_SIZE");
    if (size !== USUAL_SIZE && stage.has("10")) yield rule("any-size");
    const allowed = (size === USUAL_SIZE || (stage.has("10") && size >= 3)) && call.array(0).length === size * size;
    if (!allowed) yield unspecified("a cave of this size");
    return allowed;
  }

  /** A function of Tasks 4 to 9: `objection` says why the handout does not cover this cave, if it does not. */
  function onCave(
    objection: (cave: Cave) => string | false,
    act: (cave: Cave, call: Call) => Ruling,
  ): ReferenceFunction {
    return function* (call): Events<number | boolean> {
      const cave = (yield* checkSize(call)) ? caves.get(call.array(0)) : undefined;
      const silent = cave ? objection(cave) : "a cave that InitialiseCave has not filled";
      const ruling = cave && !silent ? act(cave, call) : { unspecified: silent || "" };
      if ("unspecified" in ruling) {
        yield unspecified(ruling.unspecified);
        return 0;
      }
      yield rule(ruling.rule);
      if (cave?.turned && ruling.rule === "one-exit") yield rule("rotate-exit");
      return ruling.result ?? 0;
    };
  }

  const byTask: Record<string, ReferenceFunction> = {
    *InitialiseStory(call): Events {
      if (call.array(0).length !== STORY_BYTES)
        return yield unspecified(`a story array that is not of ${STORY_BYTES} bytes`);
      yield rule("story");
      call.setText(0, STORY);
      call.leaveOpen(0);
    },
    *PrintCave(call): Events {
      if (!(yield* checkSize(call))) return;
      const cells = call.array(0);
      const cave = caves.get(cells);
      if (!cave && cells.some((cell) => cell !== 0 && cell !== 1))
        return yield unspecified("a cell that is neither 0 nor 1");
      yield rule("print-cave");
      if (cave?.cells.includes(EXIT)) yield rule("print-exit");
      yield print(picture(cave ?? caveOf(cells.join(""))));
    },
    *InitialiseCave(call): Events {
      if (!(yield* checkSize(call))) return;
      const layout = call.text(1);
      if (layout.length !== call.array(0).length || /[^01E]/.test(layout))
        return yield unspecified("a layout that does not fit the cave");
      yield rule("layout");
      caves.set(call.array(0), caveOf(layout));
      call.leaveOpen(0);
    },
    IsBorderComplete: onCave(holdsItems, checkBorder),
    IsExitUnique: onCave(holdsItems, checkUnique),
    IsExitAccessible: onCave(holdsItems, checkAccessible),
    AddItem: onCave(notInPlay, (cave, call) => addItem(cave, [call.number(1), call.number(2)], call.text(3))),
    RotateCave: onCave(notInPlay, rotate),
    MakeMove: onCave(notInPlay, (cave, call) => makeMove(cave, call.text(1))),
  };
  return Object.fromEntries(Object.entries(byTask).filter((_, index) => stage.has(`0${index + 1}`)));
}

function holdsItems({ cells }: Cave): string | false {
  return /[^01E]/.test(cells.join("")) && "checking a cave that holds items";
}

function notInPlay(cave: Cave): string | false {
  if (cave.over) return "changing the cave after the game has ended";
  return !isValid(cave) && "Tasks 7 to 9 on a cave that is not valid";
}

// The C solution as a tutor would hand it to `init`: STAGE counts the substages from 1, and comments say which rule each
// part follows and where the handout is silent. It is derived, so that there is one solution and one wording of each rule.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** A rule's id, and the start of the line that its comment goes above. "A ... B" is the first B after A. */
const RULES = [
  ["welcome", "print_welcome();"],
  ["setup-heading", 'printf("============== Setup'],
  ["start-prompt", 'printf("Enter the starting'],
  ["start-off-board", 'printf("Penny the Chicken cannot'],
  ["start-again", 'cannot start here ... printf("Enter the starting'],
  ["spawn", "game->penny.position = start;"],
  ["setup-prompt", 'printf("Enter setup commands'],
  ["setup-ends", "run_setup_command(game, command); ... print_board(game);"],
  ["add-coin", "add_simple_feature(game, COIN);"],
  ["add-tree", "add_simple_feature(game, TREE);"],
  ["static-mode", "game->mode = STATIC_MODE;"],
  ["driving-mode", "game->mode = DRIVING_MODE;"],
  ["scrolling-mode", "game->mode = SCROLLING_MODE;"],
  ["off-map", 'printf("Invalid location: position'],
  ["occupied", 'printf("Invalid location: tile'],
  ["add-road", "if (STAGE < STAGE_VALID_FEATURES || check_road"],
  ["road-blocked", 'printf("Invalid location: road'],
  ["deforest", "if (trees > 0)"],
  ["car-needs-road", 'printf("Invalid location: car'],
  ["add-car-right", "row[place.col].entity = CAR_FACING_RIGHT;"],
  ["add-car-left", "row[place.col].entity = CAR_FACING_LEFT;"],
  ["target-range", 'printf("Target must'],
  ["set-target", "game->target = points;"],
  ["tunnel-location", 'printf("Invalid location: wombat'],
  ["tunnel-limit", 'printf("Invalid feature: too many'],
  ["add-tunnel", "dig_opening(game, first);"],
  ["add-kangaroo", "game->board[home.row][home.col].entity = KANGAROO;"],
  ["kangaroo-location", 'printf("Invalid location: kangaroos'],
  ["add-baby", "game->babies.total++;"],
  ["baby-limit", 'printf("Invalid command: there'],
  ["gameplay-heading", 'printf("============ Gameplay'],
  ["quit", "if (command == QUIT)"],
  ["print-statistics", "SHOW_STATISTICS) { ... print_progress(game->penny);"],
  ["won-ending", "if (game->status == WON)"],
  ["lost-ending", "game->status == LOST) { ... print_progress(game->penny);"],
  ["win", "if (STAGE >= STAGE_WINNING && game->penny.score"],
  ["collision", "if (STAGE >= STAGE_LOSING &&"],
  ["baby-run-over", "if (is_car(entity_at(game, game->babies"],
  ["rest", "if (!is_direction(command))"],
  ["tunnel-travel", "step_to(game, beyond);"],
  ["jump", "step_to(game, landing);"],
  ["mount", "game->penny.is_riding = TRUE;"],
  ["collect-coin", "game->penny.coins++;"],
  ["baby-appears", "if (babies->walking < babies->total)"],
  ["babies-follow", "for (int baby = babies->walking - 1;"],
  ["car-drives", "row[to].entity = car;"],
  ["scroll", "game->penny.position.row++;"],
  ["coins-return", "if (scrolled.had_coin)"],
  ["babies-scroll", "game->babies.line[index].row++;"],
  ["baby-scrolled-off", "if (game->babies.line[index].row > BOTTOM_ROW)"],
  ["scrolled-row-tree", "if (!can_walk_to(game, arriving))"],
  ["scrolled-row", "lead_babies(&game->babies, game->penny.position);"],
  ["baby-shocked", 'printf("o.o");'],
  ["shocked", 'printf("0_0");'],
  ["baby-count", 'printf("^%d^"'],
  ["statistics", 'printf("============ Game Statistics'],
];

/** Where one line of the solution follows several of the handout's rules. */
const JOINT_RULES = [
  ["move: `w`, `a`, `s` and `d` move Penny one tile up, left, down and right.", "step_to(game, next);"],
  [
    "blocked: A move off the board, into a tree or onto a baby leaves Penny where she is.",
    "if (STAGE >= STAGE_VALID_MOVES",
  ],
  [
    "tunnel-blocked: If the tile past the far opening is a tree or off the board, Penny stays.",
    "if (!can_walk_to(game, beyond))",
  ],
  ["dismount: A jump that cannot land leaves Penny on foot where she was.", "if (!can_land_on(game, landing))"],
  ["car-turns: A car that cannot drive on spends its turn turning round.", "row[from].entity = CAR_FACING_LEFT;"],
  ["car-turns", "row[from].entity = CAR_FACING_RIGHT;"],
];

const SCROLLS = "game->mode == SCROLLING_MODE";

/** Why the handout is silent, on what condition, and above which line. */
const SILENCES = [
  ["a start off the board", "STAGE < STAGE_VALID_SPAWN && !is_on_board(start)", "while (STAGE >= STAGE_VALID_SPAWN"],
  [
    "a bad position",
    "STAGE < STAGE_VALID_FEATURES && !is_on_board(position)",
    "if (STAGE >= STAGE_VALID_FEATURES && !is_on",
  ],
  [
    "an occupied tile",
    "STAGE < STAGE_VALID_FEATURES && !is_free(game, place)",
    "if (STAGE >= STAGE_VALID_FEATURES && !is_free",
  ],
  ["a road on Penny's row", "start.row == game->penny.position.row", "if (STAGE < STAGE_VALID_FEATURES || check_road"],
  [
    "a road over something",
    "STAGE < STAGE_VALID_FEATURES && game->board[start.row][col].entity != EMPTY",
    "game->board[start.row][col].entity = ROAD;",
  ],
  [
    "a direction that is neither l nor r",
    "direction != FACE_RIGHT && direction != 'l'",
    "&direction); ... if (!check_on_map",
  ],
  [
    "a car off the road",
    "STAGE < STAGE_VALID_FEATURES && !is_open_road(row, place.col)",
    "if (STAGE >= STAGE_VALID_FEATURES && !is_open_road",
  ],
  [
    "a car that faces off the board",
    "place.col == (direction == FACE_RIGHT ? COLS - 1 : 0)",
    "if (STAGE >= STAGE_VALID_FEATURES && !is_open_road",
  ],
  [
    "headlights on another car",
    "STAGE < STAGE_DRIVING && (direction == FACE_RIGHT ? row[place.col + 1].entity == CAR_FACING_RIGHT || (STAGE < STAGE_VALID_FEATURES && is_car(row[place.col + 1].entity)) : row[place.col - 1].entity == CAR_FACING_LEFT || (STAGE < STAGE_VALID_FEATURES && is_car(row[place.col - 1].entity)))",
    "if (direction == FACE_RIGHT)",
  ],
  ["w that is not followed by t", "second_letter != 't'", "struct position first = scan_position();"],
  ["both openings on one tile", "is_free(game, first) && is_same_position(first, second)", "if (!is_free(game, first)"],
  ["a kangaroo on Penny", "is_same_position(home, game->penny.position)", "if (is_free(game, home))"],
  ["the input ends before the game does", "game->status == PLAYING", "if (game->status == WON)"],
  ["a fourth coin", "STAGE < STAGE_WINNING && game->penny.coins == 3", "game->penny.coins++;"],
  [
    "a move onto this tile",
    "(STAGE < STAGE_VALID_MOVES && (!is_on_board(next) || entity_at(game, next) != EMPTY)) || (STAGE < STAGE_COINS && entity_at(game, next) == COIN) || (STAGE < STAGE_LOSING && is_frightening(entity_at(game, next)))",
    "if (STAGE >= STAGE_VALID_MOVES",
  ],
  [
    "walking into a car with babies",
    "game->babies.total > 0 && is_car(found)",
    "if (STAGE >= STAGE_COINS && found == COIN)",
  ],
  [
    "this exit from a tunnel",
    "entity_at(game, beyond) == WOMBAT_TUNNEL || entity_at(game, beyond) == KANGAROO || is_same_position(beyond, game->penny.position) || (game->babies.walking > 0 && !can_walk_to(game, beyond))",
    "if (!can_walk_to(game, beyond))",
  ],
  [
    "this tunnel while the board scrolls",
    `${SCROLLS} && beyond.row <= LAST_SCROLLING_ROW && (direction == MOVE_UP ? entity_at(game, beyond) == TREE : can_walk_to(game, beyond))`,
    "if (!can_walk_to(game, beyond))",
  ],
  [
    "this jump while the board scrolls",
    `${SCROLLS} && direction == MOVE_UP && is_on_board(landing) && (takeoff.row > LAST_SCROLLING_ROW || !can_land_on(game, landing))`,
    "if (!can_land_on(game, landing))",
  ],
  [
    "which of two cars moves first",
    "is_car(car) && to >= 0 && to < COLS && col_ahead(car, to) >= 0 && col_ahead(car, to) < COLS && (before[to].entity == car ? is_open_road(before, col_ahead(car, to)) : is_open_road(before, to) && is_car(before[col_ahead(car, to)].entity) && before[col_ahead(car, to)].entity != car)",
    "if (is_car(car) && is_open_road(before, to)",
  ],
  [
    "leaving row 0 towards a tunnel or a kangaroo",
    "entity_at(game, arriving) == WOMBAT_TUNNEL || entity_at(game, arriving) == KANGAROO",
    "if (!can_walk_to(game, arriving))",
  ],
  ["a win on the Scrolled Row", "game->penny.score >= game->target", "MOVE_UP, 1)); ... check_win(game);"],
  [
    "a collision as Penny leaves row 0",
    `is_leaving_top && ${SCROLLS} && game->status == LOST`,
    "if (game->status == PLAYING && game->mode == SCROLLING_MODE)",
  ],
];

const NO_NUMBER = "{\n        // @unspecified: a number is missing\n    }";

/** The other places where the handout is silent: each is the end of a chain of commands, or a failed `scanf`. */
const REWRITES = [
  ["= SCROLLING_MODE;\n    }", "$& else {\n        // @unspecified: an unknown command\n    }"],
  ["print_board(game);\n        }", "$& else {\n            // @unspecified: an unknown command\n        }"],
  [
    'if (scanf("%d %d", &position.row, &position.col) == 0) {',
    'if (scanf("%d %d", &position.row, &position.col) != 2) {\n        // @unspecified: a number is missing',
  ],
  ['scanf("%d", &start.row);', `if (scanf("%d", &start.row) != 1) ${NO_NUMBER}`],
  ['scanf("%d", &points);', `if (scanf("%d", &points) != 1) ${NO_NUMBER}`],
];

function putAbove(source, place, lines) {
  const [first = "", second] = place.split(" ... ");
  const from = second === undefined ? source.indexOf("int main(") : source.indexOf(first);
  const at = from === -1 ? -1 : source.indexOf(` ${second ?? first}`, from) + 1;
  const start = source.lastIndexOf("\n", at) + 1;
  const indent = source.slice(start, at);
  if (at <= 0 || indent.trim() !== "") throw new Error(`no line of the solution starts with ${place}`);
  return source.slice(0, start) + lines.map((line) => `${indent}${line}\n`).join("") + source.slice(start);
}

/** The ids of the substages, whose positions are the values of STAGE. */
export const SUBSTAGES = [5, 4, 4, 2].flatMap((count, stage) =>
  Array.from({ length: count }, (_, substage) => `0${stage + 1}_0${substage + 1}`),
);

export function annotatedChicken() {
  const { rules } = JSON.parse(read("../../../suites/cs-chicken/expected/index.json"));
  let source = read("cs_chicken.c")
    .replace(/\/\/ The last substage.*\n#ifndef STAGE\n.*\n#endif\n\n/, "")
    .replace(
      /(?<=#define STAGE_\w+ )(\d)(\d)/g,
      (_, stage, substage) => `${SUBSTAGES.indexOf(`0${stage}_0${substage}`) + 1}`,
    );
  for (const [find, replacement] of REWRITES) {
    if (source.split(find).length !== 2) throw new Error(`${find} is not in the solution exactly once`);
    source = source.replace(find, replacement);
  }
  for (const [why, condition, place] of SILENCES)
    source = putAbove(source, place, [`if (${condition}) {`, `    // @unspecified: ${why}`, "}"]);
  for (const [id, place] of RULES) source = putAbove(source, place, [`// @rule ${id}: ${rules[id].statement}`]);
  for (const [rule, place] of JOINT_RULES) source = putAbove(source, place, [`// @rule ${rule}`]);
  return source;
}

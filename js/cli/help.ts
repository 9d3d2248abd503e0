// The text of --help. A test checks that docs/cli.md lists the same flags.

import { DEFAULT_SEARCH_TIME_LIMIT_MS, DEFAULT_TIME_LIMIT_MS } from "../api/limits.js";

export const HELP = `Usage: sliding-puzzle-wasm [options] [board]
       sliding-puzzle-wasm --shuffle <size> [options]

Prints the fewest moves that solve a sliding puzzle, or -1 if it has no solution.
The board comes from the arguments, --file or standard input, written as a grid,
source code or a spreadsheet, with 0 or _ for the blank. A list of boards gets a
line for each. Put -- before a board that starts with a dash.

  sliding-puzzle-wasm "4 1 2/5 0 3"
  sliding-puzzle-wasm --shuffle 4x4 --count 10 | sliding-puzzle-wasm --moves

Puzzle:
  --file <path>           Read the boards from a file; - is standard input
  --scramble <size>       Each line is moves from the goal, on a board this size
  --cols <number>         The width of a board that is given as a flat list
  --goal <goal>           blank-last (default), blank-first, snail, a board, or
                          rows of labels such as "RRB/RB_" or "1 2 3/? ? ?"
  --goal-file <path>      Read the goal from a file
  --metric <name>         single-tile (default), or multi-tile to count clicks
  --alike <tiles>         Tiles that may take each other's places: 1,2/4-6
  --only <tiles>          The tiles whose goal cells matter: 1-4

Output:
  --moves                 Also print the moves
  --notation <name>       Moves are tile (default: the way each tile goes),
                          blank (the way the blank goes) or numbers
  --steps                 Also print each board along the way
  --stages                Solve as people do, a tile or a pair at a time
  --all                   Print every shortest solution
  --count                 Print how many shortest solutions there are
  --review <moves>        Print the mistakes in these moves
  --json                  Print one JSON object for each board

Search:
  --time-limit <seconds>  For each board. Default ${DEFAULT_TIME_LIMIT_MS / 1000}, or ${DEFAULT_SEARCH_TIME_LIMIT_MS / 1000} with --best-effort;
                          none up to 16 cells by the usual rules
  --best-effort           At the time limit, print the best solution found,
                          marked as not proven
  --threads <number>      Share each search among this many cores

Making boards:
  --shuffle <size>        Print a solvable board: 4, or rows and columns as 3x5
  --count <number>        Print this many
  --seed <text>           The same seed gives the same boards
  --distance <moves>      Exactly this far from the goal

  -h, --help              Print this text
  --version               Print the version

Exit status: 0 if every board has an answer (-1 included), 2 if any input is
wrong, and otherwise 1.
`;

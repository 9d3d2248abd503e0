import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { format, parseMoves, shuffle, solve } from "sliding-puzzle-wasm";
import { assertSolves } from "../support/reference.js";

const manifestUrl = new URL("../../package.json", import.meta.url);
const manifest = JSON.parse(readFileSync(manifestUrl));
const bin = fileURLToPath(new URL(manifest.bin["sliding-puzzle-wasm"], manifestUrl));
const folder = mkdtempSync(join(tmpdir(), "sliding-puzzle-"));
after(() => rmSync(folder, { recursive: true }));

const board = "4 1 2/5 0 3";
const large = shuffle({ rows: 12, seed: 1 });
/** Makes the command take its standard error for a terminal. */
const TERMINAL = ["--import", "data:text/javascript,process.stderr.isTTY=true"];

function run(args, input = "", nodeArgs = []) {
  const options = { input, encoding: "utf8", env: { ...process.env, TERM: "xterm" } };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...nodeArgs, bin, ...args],
    options,
  );
  return { status, stdout, stderr };
}

/** The output of a run that succeeds with nothing on standard error. */
function output(args, input) {
  const { status, stdout, stderr } = run(args, input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

function file(content, name = "board 1.csv") {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

function assertFails({ status, stdout, stderr }, expectedStatus, mention) {
  assert.deepEqual({ status, stdout }, { status: expectedStatus, stdout: "" }, stderr);
  assert.match(stderr, /^sliding-puzzle-wasm: [^\n]+\n$/);
  assert.ok(stderr.includes(mention), `${stderr} does not mention ${mention}`);
}

test("prints just the fewest moves, or -1", () => {
  assert.equal(output([], "[[4,1,2],[5,0,3]]\n"), "5\n");
  assert.equal(output(["--file", "-"], board), "5\n");
  assert.equal(output([board]), "5\n");
  assert.equal(output([..."412503"]), "5\n");
  assert.equal(output(["1 2", "3 0", "4 5"]), "-1\n");
  assert.equal(output(["123045", "--cols", "2", "--moves"]), "-1\n");
  assert.equal(output(["1 3 4/8 0 2/7 6 5", "--goal", "snail"]), "4\n");
  assert.equal(output([board, "--goal", "4 1 2 0 5 3"]), "1\n");
});

test("reads files as Windows and spreadsheets save them", () => {
  const utf16 = () => Buffer.from("\ufeff4\t1\t2\r\n5\t\t3\r\n", "utf16le");
  const contents = [
    '\ufeffsep=;\r\n"4";"1";"2";\r\n"5";"";"3";\r\n;;;\r\n',
    utf16(),
    utf16().swap16(),
    Buffer.from("Rätsel\r\n4;1;2\r\n5;;3\r\n", "latin1"),
  ];
  for (const content of contents) assert.equal(output(["--file", file(content)]), "5\n");
  assert.equal(output([], utf16()), "5\n");
  // Excel's plain CSV, with a dash for the blank.
  assertFails(run([], Buffer.from("4,1,2\r\n5,\x96,3\r\n", "latin1")), 2, "UTF-8");
});

test("prints the moves and the steps", () => {
  assert.equal(output([board, "--moves"]), "5\nRDL2U\n");
  assert.equal(output([board, "--notation", "numbers"]), "5\n5 4 1 2 3\n");
  assert.equal(
    output(["1 2 3/4 0 5", "--steps"]),
    "1\n\n1 2 3\n4 _ 5\n\nMove 1: tile 5 left\n1 2 3\n4 5 _\n",
  );
});

test("prints JSON", () => {
  const { nodes, elapsedMs, ...fields } = JSON.parse(
    output(["123405", "--json", "--steps", "--notation=blank"]),
  );
  assert.ok(Number.isInteger(nodes) && nodes > 0 && elapsedMs > 0);
  assert.deepEqual(fields, {
    board: "1 2 3/4 0 5",
    solvable: true,
    length: 1,
    optimal: true,
    lowerBound: 1,
    notation: "blank",
    moves: "R",
    steps: ["1 2 3/4 0 5", "1 2 3/4 5 0"],
  });
  const { solvable, length, swap } = JSON.parse(output(["123540", "--json"]));
  assert.deepEqual({ solvable, length, swap }, { solvable: false, length: -1, swap: [4, 5] });
});

test("an unproven length is never printed as the fewest moves", () => {
  const args = [format(large), "--time-limit", "0.1"];
  assertFails(run(args), 1, "--best-effort");
  const [headline, written] = output([...args, "--best-effort", "--moves"]).split("\n");
  const moves = parseMoves(large, written);
  assertSolves(large, moves);
  assert.match(headline, new RegExp(`^at most ${moves.length} \\(not proven; at least \\d+\\)$`));
  assert.equal(JSON.parse(output([...args, "--best-effort", "--json"])).optimal, false);
  assert.equal(output([board, "--best-effort"]), "5\n");
});

test("a terminal sees progress, and why a board is unsolvable", () => {
  const long = run([format(large), "--best-effort"], "", TERMINAL);
  assert.match(long.stderr, /Searching for [\d.]+ s: between \d+ and \d+ moves/);
  assert.ok(long.stderr.endsWith("\r\x1b[K"));
  assert.match(long.stdout, /^at most [^\n]+\n$/);
  const unsolvable = run(["123540"], "", TERMINAL);
  assert.equal(unsolvable.stdout, "-1\n");
  assert.match(unsolvable.stderr, /tiles 4 and 5/);
});

test("bad input is one line and status 2", () => {
  const cases = [
    [[], "no board"],
    [["1 2 3/4 4 0"], "4 is repeated"],
    [["1 2 3 4 5 6 7 0"], "--cols"],
    [[board, "--cols", "2"], "--cols is 2"],
    [[board, "--cols", "two"], '"two"'],
    [[board, "--cols"], "--cols"],
    [[board, "--goal", "spiral"], "--goal"],
    [["123540", "--notation", "LURD"], "--notation"],
    [[board, "--time-limit", "5s"], "seconds"],
    [[board, "--time-limit", "-1"], "--time-limit"],
    [[board, "--fast"], "--fast"],
    [[board, "--json=yes"], "takes no value"],
    [[board, "--metric", "multi-tile", "--metric", "single-tile"], "--metric is given twice"],
    [[board, "--goal", "goal.txt"], "--goal-file"],
    [[board, "--goal", "snail", "--goal-file", bin], "does not go with"],
    [[board, "--stages", "--only", "1"], "--only"],
    [["--scramble", "3", "R R R"], "Move 3"],
    [["4 1 2", "5 oops 3"], "Line 2"],
    [["1 2 3/4 4 0"], "a labelled --goal"],
    [[board, "--metric", "clicks"], "--metric is"],
    [[board, "--alike", "4,9"], "--alike"],
    [[board, "--only", "top"], "--only"],
    [[board, "--threads", "99"], "--threads is 99"],
    [[board, "--all", "--count"], "does not go with"],
    [[board, "--review", "R X"], "Move 2"],
    [[board, "--seed", "1"], "needs --shuffle"],
    [["--shuffle", "2x3", "--distance", "99"], "21"],
    [["aab/bb_", "--goal", "aaa/bb_"], 'The goal has 3 of "a"'],
    [[board, "--file", bin], "not both"],
    [[file(board)], "--file"],
    [["--file", join(folder, "missing")], "no such file"],
    [["--file", folder], "cannot be read"],
  ];
  for (const [args, mention] of cases) assertFails(run(args), 2, mention);
  assertFails(run([], Buffer.from(board, "utf16le")), 2, "byte-order mark");
  assertFails(run(["--file", file(board.padEnd(3e6))]), 2, "1 MB");
});

test("a list gets a line for each board, and a bad one loses no other", () => {
  assert.equal(output(["--moves"], "412503\n123540\n123405\n"), "5\tRDL2U\n-1\n1\tL\n");
  const list = `id,board\r\n1,${board}\r\n2,1 2 3/4 4 0\r\n3,${format(large)}\r\n4,123405\r\n`;
  const { status, stdout, stderr } = run(["--time-limit", "0.5"], list);
  assert.deepEqual([status, stdout], [2, "5\nerror: invalid-board\nerror: limit\n1\n"]);
  assert.match(stderr, /^[^\n]+Entry 2, line 3: [^\n]+\n[^\n]+Entry 3, line 4: [^\n]+\n$/);
  assert.equal(run(["--time-limit", "0.1"], `${board}\n${format(large)}`).status, 1);
  const objects = run(["--json"], "412503\n\n412553")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    objects.map(({ entry, line, length, error }) => [entry, line, length ?? error]),
    [
      [1, 1, 5],
      [2, 3, "invalid-board"],
    ],
  );
});

test("a list past the size of one text keeps its header, its goal and its line numbers", () => {
  const boards = Array.from({ length: 50 }, (_, seed) => shuffle({ rows: 3, seed, goal: "snail" }));
  const many = Array.from({ length: 2500 }, (_, index) => boards[index % 50]);
  const expected = many.map((one) => `${solve(one, { goal: "snail" })}\n`).join("");
  const padding = "-".repeat(600);
  const records = many.map((one, index) => `${index},${format(one)},${padding}\r\n`).join("");
  const { stdout, stderr } = run([], `# goal: snail\r\nid,board,note\r\n${records}0,112340,`);
  assert.equal(stdout, `${expected}error: invalid-board\n`);
  assert.match(stderr, /Entry 2501, line 2503/);

  const grids = many.map((one) => `${format(one).replaceAll("/", "\n")}\n# ${padding}\n`);
  assert.equal(output([], grids.map((one) => `goal: snail\nstart:\n${one}`).join("")), expected);
});

test("a goal below a long list is refused before any answer is printed", () => {
  assertFails(run([], `${"134802765\n".repeat(120_000)}goal: snail\n`), 2, "Line 120001");
});

test("a list is answered while its input is still open", async () => {
  const child = spawn(process.execPath, [bin]);
  child.stdin.write("412503\n".repeat(5000));
  const [first] = await once(child.stdout, "data");
  assert.match(String(first), /^5\n/);
  child.stdout.resume();
  child.stdin.end();
  assert.deepEqual(await once(child, "close"), [0, null]);
});

test("a JSON array past the size of one text is read element by element", () => {
  const records = Array.from({ length: 3000 }, () => ({ board: "412503", note: "x".repeat(500) }));
  assert.equal(output([], JSON.stringify(records, null, 2)), "5\n".repeat(3000));
});

test("--only and --file may be repeated", () => {
  assert.equal(output(["1 2 3/5 4 0", "--only", "4,5", "--only", "1"]), "16\n");
  const files = ["--file", file(board, "a"), "--file", file("123405\n412503", "b")];
  assert.equal(output(files), "5\n1\n5\n");
  const last = JSON.parse(
    output([...files, "--json"])
      .trim()
      .split("\n")
      .at(-1),
  );
  assert.deepEqual([last.entry, last.file, last.line], [3, files[3], 2]);
});

test("--goal-file holds a board, a name or labels", () => {
  const withGoal = (goal, start) => output([start, "--goal-file", file(goal)]);
  assert.equal(withGoal("Goal:\r\n1,2,3\r\n8,,4\r\n7,6,5\r\n", "134802765"), "4\n");
  assert.equal(withGoal("snail\n", "134802765"), "4\n");
  assert.equal(withGoal("332\n221\n110\n", "111/222/330"), "24\n");
});

test("--scramble reads moves from the goal", () => {
  assert.equal(output(["--scramble", "3"], "R2 D L U\n\nScramble: R L\n"), "5\n0\n");
  assert.equal(output(["--scramble", "2x3", "--notation", "blank", "L U"]), "2\nDR\n");
  assert.equal(
    JSON.parse(output(["--scramble=3", "--goal=snail", "--json", "U"])).board,
    "1 2 3/8 6 4/7 0 5",
  );
});

test("--stages prints a solution a stage at a time, and not as the fewest moves", () => {
  const start = shuffle({ rows: 4, seed: 1 });
  const [headline, ...lines] = output([format(start), "--stages"])
    .trim()
    .split("\n");
  const moves = parseMoves(start, lines.map((line) => line.split(": ")[1]).join(" "));
  assertSolves(start, moves);
  assert.equal(headline, `at most ${moves.length} (in stages)`);
  assert.match(lines[0], /^Place 1: /);
  const { stages, optimal } = JSON.parse(output([format(start), "--stages", "--json"]));
  assert.deepEqual([stages.length, stages[0].tiles, optimal], [lines.length, [1], undefined]);
});

test("JSON output reads back with its goal and rules", () => {
  const ruleSets = [
    ["--goal=snail"],
    ["--metric=multi-tile", "--only=1-3"],
    ["--goal=1 2 3/? ? ?/? ? ?"],
  ];
  for (const rules of ruleSets) {
    const made = output([
      "--shuffle=3",
      "--distance=7",
      "--count=2",
      "--seed=1",
      "--json",
      ...rules,
    ]);
    assert.equal(output([], made), "7\n7\n");
    assert.equal(output([], output(["--json", "--steps"], made)), "7\n7\n");
  }
  assert.match(output(["--shuffle=3", "--goal=1 2 3/? ? ?/? ? ?"]), /^[123?_ /]{17}\n$/);
});

test("a goal in the text is used unless --goal is given", () => {
  const text = "start: 2 8 3/1 6 4/7 0 5\ngoal: 1 2 3/8 0 4/7 6 5";
  assert.equal(output([], text), "5\n");
  assert.equal(output(["--goal", "blank-last"], text), "-1\n");
});

test("takes the metric, alike tiles, a partial goal, labels and threads", () => {
  assert.equal(output([board, "--metric=multi-tile", "--notation=numbers"]), "4\n5 4 2 3\n");
  assert.equal(output(["1 2 3/5 4 0", "--alike", "1,2/4-5"]), "0\n");
  assert.equal(output([board, "--only", "1-3"]), "5\n");
  assert.equal(output([board, "--goal", "? ? ?/? 5 ?"]), "1\n");
  assert.equal(output(["--goal", "332/221/110"], "111\n222\n330\n\n332/221/101"), "24\n1\n");
  assert.equal(
    output(["a_b/", "--goal=ab_/", "--steps"]),
    "1\n\na _ b\n\nMove 1: tile b left\na b _\n",
  );
  assert.equal(output(["1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", "--threads", "2"]), "2\n");
});

test("lists and counts the shortest solutions, and reviews a game", () => {
  const [length, ...solutions] = output(["0 3/2 1", "--all"]).trim().split("\n");
  assert.deepEqual([length, solutions.sort()], ["6", ["LURDLU", "ULDRUL"]]);
  assert.equal(output(["--count"], "0 3/2 1\n2 1/3 0\n1 2/3 0"), "2\n0\n1\n");
  assert.equal(
    output([board, "--review", "RLRDL2U"]),
    "Played 7, solved. Fewest: 5.\nMove 2 lost 2; better is D.\n",
  );
  assert.match(output(["123450", "--review", "D"]), /lost 2; the board was already solved\.\n/);
});

test("--shuffle prints the boards that the library makes", () => {
  const made = ["s", "s-2"].map((seed) => format(shuffle({ rows: 2, cols: 4, distance: 9, seed })));
  const args = ["--shuffle", "2x4", "--seed", "s", "--distance", "9", "--count", "2"];
  assert.equal(output(args), `${made.join("\n")}\n`);
  assert.match(output(["--shuffle", "2", "--goal", "aa/b_"]), /^[ab_] [ab_]\/[ab_] [ab_]\n$/);
});

test("a module that cannot load is one line", () => {
  const broken = ["--import", "data:text/javascript,delete WebAssembly.Instance"];
  assertFails(run([board], "", broken), 1, "could not load");
});

test("ends quietly when its reader leaves", async () => {
  const args = [bin, format(large), "--best-effort", "--time-limit=0", "--steps"];
  const child = spawn(process.execPath, args);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.stdout.once("data", () => child.stdout.destroy());
  const [status] = await once(child, "close");
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
});

test("--version and --help, which lists the flags that the manual does", () => {
  assert.equal(output(["--version"]), `${manifest.version}\n`);
  const flags = (text) => new Set(text.match(/--[a-z][a-z-]+/g));
  const manual = readFileSync(new URL("../../docs/cli.md", import.meta.url), "utf8");
  assert.deepEqual(flags(output(["--help"])), flags(manual.replace("npx --no-install", "")));
});

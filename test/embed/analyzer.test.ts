import fc from "fast-check";
import { expect, test } from "vitest";
import { describeHint, describeKeyTurn, reviewRows } from "../../src/embed/advice.js";
import { createAnalyzer, createGame, createSolver } from "../../src/game.js";
import lookahead from "../../strategies/lookahead.js";
import optimal from "../../strategies/optimal.js";
import { mostWon, wonWith } from "../support/brute-force.js";
import { bundledWords } from "../support/words.js";

const LETTERS = [..."abcdefghi"];

const lists = fc
  .integer({ min: 2, max: 4 })
  .chain((length) =>
    fc.uniqueArray(
      fc.string({ unit: fc.constantFrom(...LETTERS), minLength: length, maxLength: length }),
      { minLength: 1, maxLength: 24, size: "max" },
    ),
  );
const counts = fc.array(
  fc.oneof(fc.nat(3), fc.nat(1e9), fc.double({ min: 1e-3, max: 1, noNaN: true })),
  { minLength: 24, maxLength: 24 },
);
const someLives = fc.integer({ min: 1, max: 4 });

async function wins(words, lives, choose) {
  let won = 0;
  for (const word of words) {
    const game = createGame({ word, lives });
    while (game.status === "playing") game.guess(await choose(game));
    if (game.status === "won") won++;
  }
  return won;
}

test.each(["plain", "weighted"])("exact win chances equal a brute-force search's: %s", (kind) =>
  fc.assert(
    fc.property(
      lists,
      counts,
      someLives,
      fc.subarray(LETTERS, { maxLength: 2 }),
      (known, given, lives, played) => {
        const weights =
          kind === "weighted"
            ? Object.fromEntries(known.map((word, at) => [word, given[at] + (at === 1 ? 1 : 0)]))
            : undefined;
        const game = createGame({ word: known[0], lives });
        for (const letter of played) game.guess(letter);
        fc.pre(game.status === "playing" && (!weights || Object.values(weights).some(Boolean)));
        const found = createAnalyzer({ known, weights, lives }).analyze(game, { exact: true });
        const { words, letters, best } = found;
        const weightOf = words.some((word) => weights?.[word]) ? (word) => weights[word] : () => 1;
        const total = words.reduce((sum, word) => sum + weightOf(word), 0);
        const rules = { letters: LETTERS, weightOf, memo: new Map() };
        expect(found.exact).toBe(true);
        for (const [at, { letter, winChance }] of letters.entries()) {
          if (at >= 5 && letter !== best) expect(winChance).toBeNull();
          else
            expect(winChance).toBeCloseTo(
              wonWith(letter, words, game.livesLeft, rules) / total,
              10,
            );
        }
        expect(letters.find(({ letter }) => letter === best).winChance).toBeCloseTo(
          mostWon(words, game.livesLeft, rules) / total,
          10,
        );
      },
    ),
  ),
);

test("best, followed through every game, wins as many words as lookahead or optimal", () =>
  fc.assert(
    fc.asyncProperty(lists, someLives, async (known, lives) => {
      const { analyze } = createAnalyzer({ known, lives });
      const byBest = (options) => wins(known, lives, (game) => analyze(game, options).best);
      const by = async (strategy) =>
        wins(known, lives, (await createSolver({ strategy, known, lives })).guess);
      expect(await byBest({ exact: true })).toBe(await by(optimal));
      // It also rates a fifth letter, which lookahead does not try, so it can win more.
      const won = await byBest({ winChances: true });
      expect(won).toBeGreaterThanOrEqual(await by(lookahead));
      const opening = analyze(createGame({ word: known[0], lives }), { winChances: true });
      const promised = Math.max(...opening.letters.map(({ winChance }) => winChance));
      expect(won / known.length).toBeGreaterThanOrEqual(promised);
    }),
    { numRuns: 40 },
  ));

test("the best letter need not be the commonest", () => {
  const { analyze } = createAnalyzer({ known: ["abc", "abd", "aef", "egh"], lives: 1 });
  expect(analyze({ pattern: "___" })).toMatchObject({ best: "a", exact: false, candidates: 4 });
  const { best, letters, exact } = analyze({ pattern: "___" }, { winChances: true });
  expect([best, exact, letters[0].winChance]).toEqual(["e", false, 0.25]);
});

test("a word that was named is not counted as won", () => {
  const { analyze } = createAnalyzer({ known: ["cat", "cot", "cut", "cit"], lives: 2 });
  const { letters } = analyze({ pattern: "c_t", missedWords: ["cat"] }, { exact: true });
  expect(letters.map(({ winChance }) => winChance)).toEqual([1 / 3, 1 / 3, 1 / 3]);
});

test("best wins phrases word by word", async () => {
  const { analyze, hint } = createAnalyzer({ known: bundledWords("everyday") });
  const phrases = ["birthday party", "apple juice", "train station"];
  expect(await wins(phrases, 6, (game) => analyze(game).best)).toBe(3);
  expect(describeHint(hint({ pattern: "____ b_rthday" }), String)).toBe(
    "Hint: try 'i'. 1 known word still fits b_rthday.",
  );
});

test("where no word fits, there are estimates and no win chances, as plain data", () => {
  const { analyze, hint } = createAnalyzer({ known: ["cat", "cot", "dog"] });
  const found = structuredClone(analyze({ pattern: "d_t" }, { exact: true }));
  const { letter } = hint({ pattern: "d_t" });
  expect(found).toMatchObject({ candidates: 0, exact: false, words: [], best: letter });
  expect(new Set(found.letters.map(({ winChance }) => winChance))).toEqual(new Set([null]));
});

const cats = createAnalyzer({ known: ["cat", "cot", "cut", "dot"], lives: 2 });

test("a review gives each turn's state, its chance and any better letter", () => {
  const review = cats.review({ word: "Cot", guesses: ["t", "é", "COT"] });
  expect(reviewRows(review, String).map(Object.values)).toEqual([
    ["", "", "___", "2", "4", "", ""],
    ["1", "t hit", "__t", "2", "4", "100%", ""],
    ["2", "é miss", "__t", "1", "4", "0%", "c 75%"],
    ["3", "cot hit", "cot", "1", "1", "25%", "c 75%"],
  ]);
});

test.each([
  ["cot", "tzco", "Turn 2 mattered most: 'z' had no chance, while 'c' had 75%."],
  ["cot", "tdco", "Turn 2 mattered most: 'd' had a chance of 25%, while 'c' had 75%."],
  ["cat", "tca", "Turn 3 mattered most: 'a' was your luckiest hit, with a chance of 33%."],
  ["cut", "tcao", "Turn 4 mattered most: 'o' had the best chance, 50%, and still missed."],
  ["ox", "ox", "I know too few words like this one to say which turn mattered most."],
])("the turn that mattered most in %s, after %s", (word, guesses, sentence) => {
  expect(describeKeyTurn(cats.review({ word, guesses: [...guesses] }), String)).toBe(sentence);
});

test("a letter is not called better for a difference too small to show", () => {
  const analyzer = createAnalyzer({ known: ["a", "b"], weights: { a: 502, b: 498 }, lives: 1 });
  const review = analyzer.review({ word: "a", guesses: ["b"] });
  expect(reviewRows(review, String)[1]).toMatchObject({ chance: "50%", better: "" });
  expect(reviewRows(review, String, 1)[1]).toMatchObject({ chance: "49.8%", better: "a 50.2%" });
  expect(describeKeyTurn(review, String)).toMatch(/had the best chance, 50%/);
});

test.each([
  [() => createAnalyzer({ known: [] }), /no words/],
  [() => createAnalyzer({ known: ["a"], live: 3 }), /no option "live"/],
  [() => cats.analyze({ pattern: "c_t", missed: "xy" }), /No life is left/],
  [() => cats.analyze({ pattern: "c_t", missed: "c" }), /both shown and missed/],
  [() => cats.analyze({ pattern: "c_t", misses: "x" }), /analyze has no option "misses"/],
  [() => cats.analyze({ pattern: "c_t" }, { winChance: true }), /no option "winChance"/],
  [() => cats.analyze({ pattern: "c_t" }, { exact: "no" }), /exact takes true or false/],
  [() => cats.review({ word: "cat", guesses: ["c", "c"] }), /guesses\[1\].*repeated/],
  [() => cats.review({ word: "cat", guesses: [..."xyc"] }), /guesses\[2\].*after the game's end/],
])("bad input %# is refused", (call, message) => expect(call).toThrow(message));

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playGame } from "../support/built.js";
import { workspace } from "../support/cli.js";

const { run, write, refuses } = workspace();
write("words.txt", ["cat", "cot", "cut", "dog", "no", "undo"]);

const reverse = async (answers, ...flags) =>
  (
    await run(
      ["play", "--reverse", "--words", "words.txt", "--vs", "pattern", ...flags],
      `${answers.join("\n")}\n`,
    )
  ).stdout;

const guessesIn = (stdout) => stdout.match(/(?<=^My guess: ).*/gm) ?? [];
const placesOf = (letter, word) =>
  Array.from(word).flatMap((held, at) => (held === letter ? [at + 1] : []));
const patternOf = (word, guessed) =>
  word.replace(/[a-z]/g, (held) => (guessed.includes(held) ? held : "_"));

/** The ways to give the true answer to the last of these guesses. */
function trueAnswers(word, guessed) {
  const places = placesOf(guessed.at(-1), word);
  const pattern = patternOf(word, guessed);
  return [places.join(" "), places.join(",") || "no", pattern];
}

/** An answer that is possible, is not true, and does not end the game with a win. */
function wrongAnswer(word, guessed) {
  if (word.includes(guessed.at(-1))) return "no";
  const blanks = placesOf("_", patternOf(word, guessed));
  return blanks.length > 1 ? String(blanks[0]) : undefined;
}

test("true answers give the game that playGame plays, whatever is undone on the way", () => {
  const word = fc.stringMatching(/^[a-f]{2,5}( [a-f]{2,3})?$/);
  const turn = fc.record({ form: fc.nat(2), slips: fc.nat(2), backs: fc.nat(3) });
  return fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(word, { minLength: 3, maxLength: 30 }),
      word,
      fc.boolean(),
      fc.constantFrom("blend", "pattern", "frequency", "entropy", "ngram"),
      fc.integer({ min: 1, max: 8 }),
      fc.array(turn, { minLength: 26, maxLength: 26 }),
      async (known, unknown, isKnown, strategy, lives, turns) => {
        const secret = isKnown ? known[0] : unknown;
        const game = await playGame({ strategy, word: secret, known, lives });
        const letters = Array.from(game.guesses);
        const answerAt = (at) => trueAnswers(secret, letters.slice(0, at + 1))[turns[at].form];
        const answers = letters.flatMap((_, at) => {
          const wrong = wrongAnswer(secret, letters.slice(0, at + 1));
          const backs = Math.min(turns[at].backs, at);
          const again = Array.from({ length: backs }, (_, step) => answerAt(at - backs + step));
          const slips = Array(wrong ? turns[at].slips : 0)
            .fill([wrong, "undo"])
            .flat();
          return [...slips, ...Array(backs).fill("undo"), ...again, answerAt(at)];
        });
        write("known.txt", known);
        const flags = [
          "--known",
          "known.txt",
          "--list-format",
          "lines",
          "--vs",
          strategy,
          "--lives",
          String(lives),
        ];
        const stdout = await reverse([patternOf(secret, ""), ...answers, secret], ...flags);
        const standing = [];
        for (const [, guess, answer] of stdout.matchAll(
          /^(?:My guess: (.)\nWhere is it|What was your word)\? (.*)$/gm,
        )) {
          if (answer === "undo") standing.pop();
          else if (guess) standing.push(guess);
        }
        expect(standing).toEqual(letters);
        expect(stdout.match(/^(I|You) win/gm).at(-1)).toBe(
          game.outcome === "won" ? "I win" : "You win",
        );
        expect(stdout).not.toContain("you said");
      },
    ),
    { numRuns: 25 },
  );
});

describe("an impossible answer is explained, and asked for again", () => {
  test.each([
    ["4", /no place 4/],
    ["0", /no place 0/],
    ["1", /Place 1 already holds "c"/],
    ["d_t", /Place 1 already holds "c"/],
    ["__t", /Place 1 already holds "c"/],
    ["cat", /I asked about "t", not "a"/],
    ["c__t", /4 places, and your word has 3/],
    ["yes!", /Type the places of "t"/],
  ])("%s", async (answer, message) => {
    const stdout = await reverse(["3", "1", answer, "c * T", "2"]);
    expect(stdout).toMatch(message);
    expect(guessesIn(stdout)).toEqual(["c", "t", "a"]);
    expect(stdout).toMatch(/I win.*"cat".*\n$/);
  });

  test.each(["", "0", "65", "1e9", "99999999999", "cat", "c__", "-"])(
    "the opening %j",
    async (opening) => {
      const stdout = await reverse([opening, "3"]);
      expect([stdout.match(/How many/g).length, ...guessesIn(stdout)]).toEqual([2, "c"]);
    },
  );

  test("no and undo, where they could be the word", async () => {
    expect(await reverse(["2", "1", "no", "2"])).toMatch(/could be your word.*I win/s);
    expect(await reverse(["4", "3", "2", "4", "undo", "1"])).toMatch(/could be your word.*I win/s);
    expect(await reverse(["3", "undo"])).toContain("no answer to undo");
  });
});

describe("when the program loses", () => {
  test.each([
    ["cut", /I knew "cut"/],
    ["cit", /I did not know "cit"/],
    ["cat", /guess 3 you said that "a" is nowhere, but in "cat" it is in place 2/],
    ["act", /guess 1 you said that "c" is in place 1, but in "act" it is in place 2/],
    ["cuts", /began with "___" \(3\), but "cuts" is "____" \(4\)/],
  ])("it judges the word %s", async (word, message) => {
    const stdout = await reverse(["3", "1", "3", "", word], "--lives", "1");
    expect(stdout).toMatch(/^You win.*\nWhat was your word/m);
    expect(stdout).toMatch(message);
  });

  test("it may have run out of letters", async () => {
    expect(await reverse(["1", ...Array(26).fill(""), "é"], "--lives", "30")).toMatch(
      /You win! I have tried every letter.*did not know "é"/s,
    );
  });
});

describe("any strategy can guess", () => {
  test("one that remembers its game sees it again after an undo", async () => {
    write(
      "counts.mjs",
      "export default { name: 'counts', create: () => ({ newGame() { let at = 0; return { guess: () => 'abcdef'[at++] } } }) }",
    );
    const stdout = await reverse(
      ["2", "", "", "undo", "undo", "1", "", "2"],
      "--vs",
      "./counts.mjs",
    );
    expect(guessesIn(stdout).join("")).toBe("abcbabc");
    expect(stdout).toContain('I win! Your word is "ac"');
  });

  test("one that fails loses, and the cause is given", async () => {
    write("stuck.mjs", "export default { name: 'stuck', create: () => ({ guess: () => 'a' }) }");
    expect(await reverse(["3", "", "dog"], "--vs", "./stuck.mjs")).toMatch(
      /^You win! stuck forfeited \(repeated: a\)/m,
    );
  });

  test("one that names the word is told yes or no", async () => {
    expect(await reverse(["3", "", "2", "yes"], "--word-guesses")).toMatch(
      /My guess: dog\n.*\nType yes or no.*I win.*1 miss/s,
    );
    expect(await reverse(["3", "", "no", "dog"], "--word-guesses", "--lives", "2")).toContain(
      'my guess 2 was "dog", and you said no',
    );
  });
});

test.each(["--evil", "--ask", "--word=cat", "--category=pets"])("--reverse refuses %s", (flag) =>
  refuses(["play", "--reverse", flag], /--reverse leaves the word to you/),
);

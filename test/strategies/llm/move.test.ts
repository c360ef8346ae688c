import { expect, test } from "vitest";
import { moveIn } from "../../../strategies/llm/move.js";
import { playGame } from "../../support/built.js";
import {
  completion,
  modelServer,
  specFor,
  withoutModelVariables,
} from "../../support/model-server.js";

withoutModelVariables();

/** What is played after this first reply, or null if the model is asked again. */
async function firstMove(reply, options) {
  const server = await modelServer((_, number) => (number === 0 ? reply : undefined));
  const game = await playGame({ strategy: specFor(server), word: "ee", known: ["ee"], ...options });
  return server.requests[1]?.messages.length > 2 ? null : (game.named?.[0].word ?? game.guesses[0]);
}

test.each([
  "Guess: k",
  "Not Guess: a, but rather\n**Guess:** `K`.",
  "__Guess__: _k_",
  "__Guess:__ k",
  "Guess:\n\nk",
  "Guess: <k>",
  "Guess: <b>k</b>",
  "Guess: k 🙂",
  "Guess：k。",
  "my guess: k",
  "My next guess is: **K**",
  "Guess: k\nThe reason for this guess is: a hunch.",
  "Guess: t\nOn reflection, my final guess is: k",
  '{"guess":"k","why":"a hunch"}',
  "<answer>Guess: k</answer>",
  "Guess: k<|im_end|>",
  "Guess: $$\\boxed{K}$$",
  "Guess: \\[ \\mathbf{k} \\]",
  "\\boxed{\\text{Guess: } k}",
  "So the answer is\n\\[\n\\boxed{\\text{K}}\n\\]",
  "Guess: Letter K",
  'Guess: the letter "k".',
  "It is rare.\n**Letter:** K",
  "Guess: k (a long shot)",
  "Guess: k, a long shot",
  "Guess: k - it is rare",
  "Guess: k. It is rare.",
  "Guess: k because it is rare",
  "Guess: k\nI was told to write Guess: <letter>",
  "Guess: k\nWhy This Guess: I like it.",
  "Guess: k\nIf that misses, my next guess: t",
  "Guess: t\nOn reflection, my final guess: k",
  "Guess: k\n<think>Guess: c",
  "Guess: k\n<think>Guess: c</think>",
  "Guess: c</think>Guess: k",
  "<|channel|>analysis<|message|>Guess: c<|end|><|start|>assistant<|channel|>final<|message|>Guess: k",
  {
    content: [
      { type: "thinking", thinking: [{ text: "Guess: c" }] },
      { type: "text", text: "Guess: k" },
    ],
  },
  { content: "Guess: k", reasoning_content: "Guess: c" },
  { content: "", reasoning_content: "It is rare.\nGuess: k" },
  { content: "\n", reasoning: "Guess: k" },
])("the move in %j is k", async (reply) => expect(await firstMove(completion(reply))).toBe("k"));

test.each(["a", "A.", "I", "**I**, since it is a vowel"])(
  "%j is a move, though it is also a word",
  async (move) =>
    expect(await firstMove(completion(`Guess: ${move}`))).toBe(/\w/.exec(move)[0].toLowerCase()),
);

test.each([
  "k",
  null,
  "Guess: toad",
  "My guess is: a vowel",
  "Guess: é",
  "Guess: I would try a consonant.",
  "Guess: I'm not sure",
  "Guess: I, for one, like vowels",
  "Guess: A rare one might do.",
  "Guess: e.g. a vowel",
  "Guess: k or z",
  "Guess: k (or z)",
  "Guess: 'k', 'z', 'x'",
  "Guess: k/z",
  "Guess: a-z",
  "Guess: k _ _",
  "Guess: _ _ k",
  "Guess: __k",
  "Guess: k. No, wait.",
  "Guess: c\nThat is poor.\nGuess: k or z",
  "Letter: k is one idea.\nI need more time.",
  { content: "A vowel.", reasoning_content: "Guess: c" },
  {
    content: [
      { type: "reasoning", text: "Guess: c" },
      { type: "text", text: "A vowel." },
    ],
  },
])("there is no move in %j", async (reply) =>
  expect(await firstMove(completion(reply))).toBe(null),
);

test.each([
  ["<think>", "</think>"],
  ["<Thinking>", "</Thinking>"],
  ["<thought>", "</thought>"],
  ['<reasoning effort="low">', "</reasoning>"],
  ["<seed:think>", "</seed:think>"],
  ["[THINK]", "[/THINK]"],
  ["◁think▷", "◁/think▷"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
  ["<|START_THINKING|>", "<|END_THINKING|>"],
  ["<|channel>thought", "<channel|>"],
  ["<|channel|>analysis<|message|>", "<|end|><|channel|>final<|message|>"],
])("a guess between %s and %s is not played", async (opening, closing) => {
  const reasoning = `${opening}\nGuess: c\n`;
  expect(await firstMove(completion(reasoning))).toBe(null);
  expect(await firstMove(completion(`${reasoning}${closing}A vowel.`))).toBe(null);
  expect(await firstMove(completion(`${reasoning}${closing}Guess: k`))).toBe("k");
});

test.each([
  ["Guess: k", "length"],
  ["Guess: k\nOr perhaps I should", "model_length"],
  ["Guess: k", "MAX_TOKENS"],
  [{ content: null, reasoning_content: "Guess: k" }, "length"],
])("%j is no move if it was cut off with %s", async (reply, finish) =>
  expect(await firstMove(completion(reply, { finish }))).toBe(null),
);

test.each([
  ["Guess: TOAD!", "toad", "toad"],
  ["Guess: the word $\\text{toad}$", "toad", "toad"],
  ["Guess: q, as", "toad", "q"],
  ["Guess: toads", "toad", null],
  ["Guess: this is hard", "toad", null],
  ["Guess: letter", "better", "letter"],
  ["Guess: Letter K", "better", "k"],
  ["Guess: <letter>", "better", null],
  ['Guess: "Ice Cream".', "ice cream", "ice cream"],
])("where words may be named, the move in %j for %j is %j", async (reply, word, move) =>
  expect(await firstMove(completion(reply), { word, known: [word], wordGuesses: true })).toBe(move),
);

test("the capitals of the dotted and the dotless i are told apart where both are letters", () => {
  const rules = { pattern: "___", alphabet: ["i", "ı"], wordGuesses: false };
  const moves = ["I", "İ"].map((letter) =>
    moveIn({ text: `Guess: ${letter}`, reasoning: "" }, rules),
  );
  expect(moves).toEqual(["ı", "i"]);
});

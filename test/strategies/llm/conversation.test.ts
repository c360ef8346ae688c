import { describe, expect, test } from "vitest";
import { workspace } from "../../support/cli.js";
import {
  benchModel,
  completion,
  countsOf,
  modelServer,
  serverError,
  textOf,
  withoutModelVariables,
} from "../../support/model-server.js";

const { path, read } = workspace();
withoutModelVariables();

const words = ["sea", "ease", "seas", "eases"];
const hasThreeLetters = (request) => textOf(request).includes("(3 characters)");

test.each([
  [completion("Hmm."), "illegal", /could not find a guess/],
  [completion("Guess: e", { finish: "length" }), "illegal", /cut off/],
  [completion("Guess: e"), "repeated", /already guessed "e"/],
])("a reply that cannot be played is asked for twice more (%#)", async (reply, reason, why) => {
  const server = await modelServer(() => reply);
  const report = await benchModel(server);
  expect(report.results[0].forfeitsByReason).toEqual({ [reason]: 1 });
  expect(countsOf(report)["moves asked for again"]).toBe(2);
  expect(server.requests.at(-1).messages).toHaveLength(6);
  expect(server.requests.at(-1).messages[5].content).toMatch(why);
});

test.each([
  ["a filter on the reply", completion("Guess: e", { finish: "content_filter" })],
  ["a filter that leaves no message", { body: { choices: [{ finish_reason: "SAFETY" }] } }],
  ["the model's refusal", completion({ content: null, refusal: "Not this game." })],
  ["a filter on the prompt", serverError(400, "Filtered", { code: "content_filter" })],
  ["a 400 with no code", serverError(400, "Not this one")],
  ["a gateway's moderation", serverError(403, "Flagged")],
])("%s costs only its own game, even the first of a run", async (_, reply) => {
  const server = await modelServer((request) => (hasThreeLetters(request) ? reply : undefined));
  const [among] = (await benchModel(server, "", { words })).results;
  expect(among).toMatchObject({ wins: 3, forfeits: 1, forfeitsByReason: { refused: 1 } });
  expect((await benchModel(server)).results[0].forfeitsByReason).toEqual({ refused: 1 });
});

test("a position that is rejected only once costs nothing", async () => {
  const server = await modelServer((_, number) =>
    number === 1 ? serverError(400, "No") : undefined,
  );
  expect((await benchModel(server)).results[0].wins).toBe(1);
});

describe("the run stops, and nothing is forfeited, if the server rejects", () => {
  test.each([
    ["a parameter", (request) => request.temperature === 0],
    ["the system role", ({ messages }) => messages[0].role === "system"],
    ["a word in the instructions", (request) => textOf(request).includes("Hangman")],
    ["all but an opening", (request) => !textOf(request).includes("guessed: none")],
    ["everything after a while", (_, number) => number > 5],
  ])("%s", async (_, rejects) => {
    const error = serverError(400, "That is not allowed", { code: "content_filter" });
    const server = await modelServer((...request) => (rejects(...request) ? error : undefined));
    const out = path("run.jsonl");
    await expect(
      benchModel(server, ",temperature=0", { words, out, force: true }),
    ).rejects.toMatchObject({
      code: "UNAVAILABLE",
      message: expect.stringContaining("400 That is not allowed"),
    });
    expect(read("run.jsonl")).not.toContain('"outcome":"forfeit"');
  });
});

describe("asking again", () => {
  test("quotes the end of the answer, without reasoning or control tags", async () => {
    const reply = `<think>Private.</think>${"Long. ".repeat(500)}<|message|>A vowel.<|end|>`;
    const server = await modelServer((_, number) => (number === 0 ? completion(reply) : undefined));
    await benchModel(server);
    expect(server.requests[1].messages[2].content).toMatch(/^[Long. ]{400,500}\nA vowel\.$/);
  });

  test.each([
    ["the quotation", /%%tag%%/, /could not find a guess/],
    ["the complaint too", /could not find/, /Lives left: 6$/],
  ])("costs no game if the server rejects %s", async (_, rejected, accepted) => {
    const server = await modelServer((request, number) => {
      if (rejected.test(textOf(request))) return serverError(400, "Bad tag");
      return number === 0 ? completion("%%tag%%") : undefined;
    });
    expect((await benchModel(server)).results[0].wins).toBe(1);
    const next = server.requests.slice(1).find((request) => !rejected.test(textOf(request)));
    expect(textOf(next)).toMatch(accepted);
  });
});

// Vue looks for a document when it loads, so it is imported only once there is one.
import { resolve } from "node:path";
import { parseHTML } from "linkedom";
import { afterAll, expect, test, vi } from "vitest";
import { createGame } from "../../src/game.js";
import { workspace } from "../support/cli.js";
import { examplesIn } from "../support/docs.js";

const { write } = workspace();
const { window, document, Element, SVGElement, Event } = parseHTML("<main></main>");
for (const [name, value] of Object.entries({ window, document, Element, SVGElement }))
  vi.stubGlobal(name, value);
afterAll(() => vi.unstubAllGlobals());
const { computed, createApp, nextTick, reactive, ref } = await import("vue");

test.each([
  ["reactive", reactive],
  ["ref", (game) => ref(game).value],
])("a game in %s tells of each change", (_, wrap) => {
  const game = wrap(createGame({ word: "Toad" }));
  const seen = computed(
    () => `${game.display} ${game.livesLeft} ${game.missedWords} ${game.status}`,
  );
  const states = ["t", "frog", "toad"].map((guess) => [seen.value, game.guess(guess)][0]);
  expect([...states, seen.value]).toEqual([
    "____ 6  playing",
    "T___ 6  playing",
    "T___ 5 frog playing",
    "Toad 5 frog won",
  ]);
});

test("guess works apart from its game, and changes no other object", () => {
  const game = createGame({ word: "toad" });
  const { guess } = game;
  const handlers = { guess };
  expect([guess("t"), handlers.guess("o"), game.pattern]).toEqual(["hit", "hit", "to__"]);
  expect(handlers).toEqual({ guess });
});

test("the manual's component plays a game", async () => {
  const { compileScript, parse } = await import("vue/compiler-sfc");
  const { descriptor } = parse(examplesIn("library", "vue")[0]);
  const code = compileScript(descriptor, { id: "game", inlineTemplate: true }).content.replace(
    /from "vue"/g,
    `from ${JSON.stringify(resolve(import.meta.dirname, "../../node_modules/vue/index.mjs"))}`,
  );
  const main = document.querySelector("main");
  createApp((await import(write("component.mjs", code))).default).mount(main);
  const click = async (letters) => {
    for (const button of main.querySelectorAll("button"))
      if (letters.includes(button.textContent)) button.dispatchEvent(new Event("click"));
    await nextTick();
    return Array.from(main.querySelectorAll("h1, p, [disabled]"), (it) => it.textContent);
  };
  expect(await click("cez")).toEqual(["C_è_e ____ée", "Lives: 5", "c", "e", "z"]);
  expect((await click("rmbul")).slice(0, 2)).toEqual(["Crème Brûlée", "You won."]);
});

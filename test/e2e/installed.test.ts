// The package as a web developer meets it: packed, installed elsewhere, type-checked and bundled.
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { loadWords, playGame } from "../../src/index.js";
import { BUILT_IN_NAMES } from "../../src/plugin/built-ins.js";
import { examplesIn } from "../support/docs.js";
import { e2eWorkspace, isInstalled } from "../support/processes.js";
import { someWords } from "../support/words.js";

const { folder, path, write } = e2eWorkspace();
const run = (program, args, cwd = folder) => promisify(execFile)(program, args, { cwd });

beforeAll(async () => {
  const packing = ["pack", "--ignore-scripts", "--json", "--pack-destination", folder];
  const [{ filename }] = JSON.parse((await run("npm", packing, ".")).stdout);
  write("package.json", '{ "type": "module" }');
  // The dependencies then have the checkout's versions, which are in npm's cache.
  copyFileSync("package-lock.json", path("package-lock.json"));
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", `./${filename}`]);
});

test("the types serve a page that has no types from Node", async () => {
  write(
    "main.ts",
    `import { createGame, createSolver, defineStrategy } from "hangman-arena/game";
    import * as builtIns from "hangman-arena/strategies";
    import known from "hangman-arena/words/everyday";

    const { ngram } = builtIns;
    const tuned = { ...ngram, options: { ...ngram.options, order: 4 } };
    const mine = defineStrategy({
      name: "mine",
      options: { letter: "e" },
      create: ({ options }) => ({ guess: () => options.letter }),
    });
    const game = createGame({ word: known[0], lives: 8 });
    for (const strategy of [...Object.values(builtIns), tuned, mine]) {
      const solver = await createSolver({ strategy, known });
      game.guess(await solver.guess(game)) satisfies "hit" | "miss" | "repeated" | "invalid";
      await solver.guess({ pattern: "t_a_", missed: ["e"] });
    }
    // @ts-expect-error
    await createSolver({ strategy: "pattern", known });
    // @ts-expect-error
    game.livesLeft = 9;
    // @ts-expect-error
    known[0] satisfies number;`,
  );
  const flags = "--noEmit --strict --module preserve --target es2022 main.ts".split(" ");
  const tsc = run(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...flags]);
  expect(await tsc.catch((failure) => failure)).toEqual({ stdout: "", stderr: "" });
});

async function newTab(baseURL?) {
  const browser = await chromium.launch({
    executablePath: (await run("sh", ["-c", "command -v chromium"])).stdout.trim(),
    args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL });
  page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
  return page;
}

/** Bundles a page with Vite's defaults, serves it on loopback, and gives a tab that can visit it. */
async function serve(name, html) {
  mkdirSync(path(name));
  write(`${name}/index.html`, html);
  const vite = resolve("node_modules/vite/bin/vite.js");
  // Vite only warns of an import from Node.
  expect((await run(process.execPath, [vite, "build"], path(name))).stderr).toBe("");
  const server = await preview({ root: path(name), preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  return newTab(server.resolvedUrls.local[0]);
}

describe.skipIf(!process.env.CI && !isInstalled("chromium"))("in Chromium", () => {
  test("the manual's page plays a game, with the hints that pattern gives", async () => {
    const { words } = await loadWords("everyday");
    const word = "planet";
    const { guesses, outcome } = await playGame({ strategy: "pattern", word, known: words });
    const page = await serve("manual", examplesIn("library", "html")[0]);
    await page.addInitScript(`Math.random = () => ${(words.indexOf(word) + 0.5) / words.length}`);
    await page.goto("/");
    const status = () => page.getByRole("status").textContent();
    const input = page.getByLabel("Your guess");

    await expect.poll(status, { timeout: 30_000 }).toBe("_ _ _ _ _ _ (lives: 6)");
    expect(await page.evaluate("typeof SharedArrayBuffer")).toBe("undefined");
    for (const letter of guesses) {
      await page.getByRole("button", { name: "Hint" }).click();
      expect(await input.inputValue()).toBe(letter);
      await input.fill(letter.toUpperCase());
      await page.getByRole("button", { name: "Guess" }).click();
    }
    expect([outcome, await status()]).toEqual(["won", "You won. The word was planet."]);
  });

  test("the installed command writes a game that gives hints", async () => {
    await run(path("node_modules/.bin/hangman"), [
      "page",
      "--word",
      "toad",
      "--output",
      "toad.html",
    ]);
    const page = await newTab();
    await page.goto(pathToFileURL(path("toad.html")).href);
    await page.keyboard.type("toa");
    await page.getByRole("button", { name: "Hint" }).click();
    await page.getByText("Hint: try 'd'").waitFor();
  });

  test("every built-in plays as it does in Node", async () => {
    const [word, known] = ["jukebox", someWords(300)];
    write(
      "play-all.js",
      `import { createGame, createSolver } from "hangman-arena/game";
      import * as builtIns from "hangman-arena/strategies";

      const guesses = {};
      for (const strategy of Object.values(builtIns)) {
        const solver = await createSolver({ strategy, known: ${JSON.stringify(known)} });
        const game = createGame({ word: "${word}" });
        while (game.status === "playing") game.guess(await solver.guess(game));
        guesses[strategy.name] = game.guessed;
      }
      console.log(JSON.stringify(guesses));`,
    );
    const page = await serve("all", '<script type="module" src="../play-all.js"></script>');
    const [message] = await Promise.all([
      page.waitForEvent("console", (line) => line.type() === "log"),
      page.goto("/"),
    ]);
    const inNode = JSON.parse((await run(process.execPath, ["play-all.js"])).stdout);
    expect(JSON.parse(message.text())).toEqual(inNode);
    expect([...Object.keys(inNode), "llm"].sort()).toEqual(BUILT_IN_NAMES.toSorted());
  });
});

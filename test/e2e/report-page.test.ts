import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import { e2eWorkspace, isInstalled } from "../support/processes.js";
import { someWords } from "../support/words.js";

const { write } = e2eWorkspace();

test.skipIf(!isInstalled("chromium") && !process.env.CI)(
  "the leaderboard keeps its bars and never scrolls sideways, at any width",
  async () => {
    const words = someWords(100);
    const weights = write(
      "counts.txt",
      words.map((word, at) => `${word} ${at * at + 5}`),
    );
    const browser = await chromium.launch({
      executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
      args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    for (const name of ["mine", "a_long_name_".repeat(5)]) {
      for (const options of [{}, { weights }, { weights, wordGuesses: true }]) {
        const strategies = ["pattern", `${name}=frequency`];
        await page.setContent(
          formatReport(await evaluate({ strategies, words, ...options }), "html"),
        );
        for (let width = 320; width <= 1200; width += 40) {
          await page.setViewportSize({ width, height: 800 });
          const overflows = await page
            .locator("html, .scroll:has(.rate)")
            .evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
          const bars = await page
            .locator(".rate div")
            .evaluateAll((all) => all.map((it) => it.clientWidth >= 60));
          expect({ overflows, bars }, `${name} at ${width}`).toEqual({
            overflows: [0, 0],
            bars: [true, true],
          });
        }
      }
    }
  },
);

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Bench, commandSeconds, median, show, times } from "./measure.js";

const FRAME_MS = 1000 / 60;
const ROUNDS = 10;

type Samples = Record<"key" | "hint" | "review" | "pause", number[]>;

/** Runs in the page. It plays by the hints, and times each step until it is laid out. */
async function playByHints(rounds: number): Promise<Samples> {
  const samples: Samples = { key: [], hint: [], review: [], pause: [] };
  const find = (selector: string): HTMLElement | null => document.querySelector(selector);
  const status = (): string => find("[role=status]")?.textContent ?? "";
  async function time(into: number[], act: () => void, isDone: () => unknown): Promise<void> {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      act();
    });
    document.body.getBoundingClientRect();
    into.push(performance.now() - start);
  }
  let tick = performance.now();
  setInterval(() => {
    samples.pause.push(performance.now() - tick);
    tick = performance.now();
  });
  for (let round = 0; round < rounds; round++) {
    let lastKey = 0;
    while (find(".keys")) {
      await time(
        samples.hint,
        () => find(".actions button")?.click(),
        () => status().startsWith("Hint:"),
      );
      const key = find(".hinted")?.ariaLabel ?? "";
      lastKey = performance.now();
      await time(
        samples.key,
        () => dispatchEvent(new KeyboardEvent("keydown", { key })),
        () => true,
      );
    }
    while (!find("table")) await new Promise((resolve) => setTimeout(resolve));
    samples.review.push(performance.now() - lastKey);
    find(".primary")?.click();
    await new Promise(requestAnimationFrame);
  }
  return samples;
}

/** The size of the file that `hangman page` writes, and how soon it answers in Chromium. */
export async function gamePage({ list, scratch }: Bench): Promise<void> {
  const { chromium } = await import("playwright-core");
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath });
  try {
    for (const words of new Set(["everyday", list])) {
      const file = scratch("game.html");
      commandSeconds(["page", "--words", words, "--seed", "1", "--output", file]);
      const tab = await browser.newPage({ offline: true });
      await tab.goto(pathToFileURL(file).href);
      const { key, hint, review, pause } = await tab.evaluate(playByHints, ROUNDS);
      await tab.close();
      const row = (label: string, samples: number[]): string[] => [
        label,
        median(samples).toFixed(1),
        Math.max(...samples).toFixed(1),
        times(median(samples) / FRAME_MS),
      ];
      show(`The game's page for ${words}: ${Math.round(statSync(file).size / 1000)} KB`, [
        ["Milliseconds", "Median", "Longest", "Median to a frame"],
        row("a key", key),
        row("the first hint, asked at once", hint.slice(0, 1)),
        row("a later hint", hint.slice(1)),
        row("a review", review),
        row("between ticks of a 4 ms timer", pause),
      ]);
    }
  } finally {
    await browser.close();
  }
}

// The file that `hangman page` writes, opened from disk in Chromium with no network.
import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { workspace } from "../support/cli.js";
import { isInstalled } from "../support/processes.js";

const { path, read, refuses, run, write } = workspace();

async function make(name, ...flags) {
  const { status, stderr } = await run(["page", ...flags, "--output", name]);
  expect(status, stderr).toBe(0);
  return pathToFileURL(path(name)).href;
}

test("a list that is too large is refused, with the limit and a remedy", async () => {
  const word = (at) => [...at.toString(10)].map((digit) => "abcdefghij"[digit]).join("");
  const many = write(
    "many.txt",
    Array.from({ length: 200_001 }, (_, at) => word(at)),
  );
  const rows = Array.from({ length: 12_000 }, (_, at) => `${word(at)},${"<".repeat(150)} long`);
  const long = write("long.csv", ["word,clue", ...rows]);
  const flags = ["--locale", "fr", "--output", "big.html"];
  await refuses(["page", "--words", many, ...flags], /at most 200,000 words.*--length/);
  await refuses(["page", "--words", long, ...flags], /at most 10 MB.*Shorten/);
  expect(existsSync(path("big.html"))).toBe(false);
});

test("--difficulty keeps the words that rate puts in that band", async () => {
  const list = write("mixed.txt", ["jazz", "international", "fox", "relationship"]);
  await make("hard.html", "--words", list, "--difficulty", "hard");
  expect(read("hard.html")).toContain('"entries":[["jazz"],["fox"]]');
});

describe.skipIf(!process.env.CI && !isInstalled("chromium"))("in Chromium", () => {
  let browser: Browser;
  let french: string;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: execFileSync("sh", ["-c", "command -v chromium"], {
        encoding: "utf8",
      }).trim(),
      args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"],
    });
    const list = write("fr.csv", [
      "word,category,clue",
      "Crème brûlée,Desserts,Une crème sous du sucre.",
      "loutre,Animaux,Elle nage.",
    ]);
    const flags = ["--locale", "fr", "--lives", "2", "--word", "Crème brûlée"];
    french = await make("fr.html", "--words", list, ...flags);
  });
  afterAll(() => browser?.close());

  /** Any request, error or breach of the page's policy fails the test. */
  async function open(url, options = {}, prepare = async () => {}) {
    const context = await browser.newContext({
      offline: true,
      reducedMotion: "reduce",
      ...options,
    });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    page.on("request", (request) => expect.soft(request.url()).toMatch(/^(file|blob):/));
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    page.on("console", (message) => expect.soft(message.text()).toBeUndefined());
    await prepare(page);
    await page.goto(url);
    const button = (name) => page.getByRole("button", { name, exact: true });
    return {
      page,
      button,
      word: () => page.getByLabel("Word").textContent(),
      status: () => page.getByRole("status").textContent(),
      score: () => page.locator(".score").textContent(),
      async click(...names) {
        for (const name of names) await button(name).click();
      },
      async expectAccessible() {
        await page.evaluate(axe.source);
        expect(await page.evaluate("axe.run().then(({ violations }) => violations)")).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(
          true,
        );
      },
    };
  }

  test("the default page is small, and is won by its hints and reviewed", async () => {
    const { page, click, status, expectAccessible } = await open(
      await make("en.html", "--word", "planet"),
    );
    expect(statSync(path("en.html")).size).toBeLessThan(600_000);
    while (!(await status()).startsWith("You")) {
      await click("Hint");
      await page.getByRole("status").getByText("Hint: try").waitFor();
      await click(/'(.)'/.exec(await status())[1]);
    }
    expect(await status()).toBe("You won! The word was planet.");
    expect(await page.getByRole("row").nth(1).textContent()).toMatch(/Start______10,643/);
    await page.getByText(/You had (\d) miss.*would have had \1\./).waitFor();
    await expectAccessible();
  });

  test("by mouse, a round survives a reload, is lost, and is played again", async () => {
    const phone = { viewport: { width: 320, height: 568 }, colorScheme: "dark" };
    const { page, click, word, status, score, expectAccessible } = await open(french, phone);
    await click("c", "è", "z", "Hint");
    await page.getByTitle("the hint").waitFor();
    await page.reload();
    expect([await word(), await status()]).toEqual([
      "C_è__ ______",
      "No, 'z' is not in the word. 1 life left.",
    ]);
    expect(await page.locator(".clue").textContent()).toBe("Une _____ sous du sucre.");
    await expectAccessible();
    await click("x");
    expect(await status()).toBe("You lost this one. The word was Crème brûlée.");
    await page.getByRole("table").waitFor();
    await expectAccessible();
    await click("Missed (1)", ..."crèmebûlé");
    await page.reload();
    expect([await word(), await score()]).toEqual(["Crème brûlée", "Wins 1 of 2 Streak 1"]);
    await page.goto(await make("other.html", "--words", "fr.csv", "--locale", "fr"));
    expect(await score()).toBe("Wins 0 of 0 Streak 0");
  });

  test("by keyboard alone, a word is named and another is lost", async () => {
    const { page, word, status, expectAccessible } = await open(french);
    const { keyboard } = page;
    await keyboard.type("RR");
    expect(await status()).toBe("You have already guessed 'r'.");
    await keyboard.press("Control+c");
    // Playwright's keyboard has no accented keys.
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "é", text: "é" });
    expect(await word()).toBe("_r___ _r__é_");
    await expectAccessible();
    while (!(await page.evaluate("document.activeElement.matches('input')")))
      await keyboard.press("Tab");
    await keyboard.type("creme brulee\n");
    expect(await status()).toMatch(/^Nearly! Check the accents/);
    await keyboard.press("Control+a");
    await keyboard.type("crème brûlée\n");
    expect(await status()).toBe("You won! The word was Crème brûlée.");
    await keyboard.type("\nzx");
    expect(await status()).toBe("You lost this one. The word was loutre.");
  });

  test("the word of the day is played once, and changes at local midnight", async () => {
    const options = {
      timezoneId: "Pacific/Auckland",
      permissions: ["clipboard-read", "clipboard-write"],
    };
    const { page, button, click, word, expectAccessible } = await open(
      french,
      options,
      ({ clock }) => clock.setFixedTime("2027-03-01T23:59:00+13:00"),
    );
    await click("Word of the day", "r", "z", "x", "Copy result");
    await page.getByText("Your result is copied.").waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toBe(
      "Hangman 2027-03-01\n✓ ✗ ✗\nLost with 2 misses",
    );
    await expectAccessible();
    const first = await word();
    await click("Keep playing", "Word of the day");
    await page.reload();
    expect([await word(), await button("a").count()]).toEqual([first, 0]);
    await page.clock.setFixedTime("2027-03-02T00:01:00+13:00");
    await page.reload();
    await click("z", "x");
    expect([first, await word()].sort()).toEqual(["Crème brûlée", "loutre"]);
  });

  test.each([
    ["blocked", "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"],
    ["full", "Storage.prototype.setItem = () => { throw new Error(); }"],
    ["damaged", `Storage.prototype.getItem = () => '{"rounds":'`],
  ])("it plays when storage is %s", async (_, script) => {
    const { page, click, word } = await open(french, {}, (tab) => tab.addInitScript(script));
    await page.getByLabel("Category").selectOption("Animaux");
    await click("o");
    expect(await word()).toBe("_o____");
  });

  test("a list's text stays text, and the page may make no request", async () => {
    const text = "</script><!--<script><b>$& &amp;</b>";
    const list = write(
      "marks.json",
      JSON.stringify([{ word: "</script>", category: text, clue: `${text}.` }]),
    );
    const url = await make("marks.html", "--words", list, "--title", text, "--no-art");
    const { page, word } = await open(url);
    await page.keyboard.type("script");
    const shown = await page.locator("h1, .category, .clue").allTextContents();
    expect([await page.title(), await word(), ...shown]).toEqual([
      text,
      "</script>",
      text,
      text,
      `${text}.`,
    ]);
    expect(await page.locator(".gallows").count()).toBe(0);
    expect(await page.locator("[http-equiv]").getAttribute("content")).toMatch(
      /^default-src 'none'/,
    );
  });

  test("long text fits a phone, and neither category nor clue gives the word away", async () => {
    const long = "and a great many other things that grow in the garden";
    const list = write("garden.csv", [
      "word,category,clue",
      `fruit,Fruit ${long},Fruits ${long}`,
      "otter,Animals,It swims.",
    ]);
    const url = await make("garden.html", "--words", list, "--word", "fruit", "--title", long);
    const { page, click, status, expectAccessible } = await open(url, {
      viewport: { width: 320, height: 568 },
    });
    expect(await page.locator("main").textContent()).not.toMatch(/fruit/i);
    await expectAccessible();
    await click("Guess");
    expect(await status()).toBe("Type the whole word in the box first.");
    await click(..."fruit");
    expect(await page.locator(".category").textContent()).toBe(`Fruit ${long}`);
  });

  test("a right-to-left word starts at the right", async () => {
    const url = await make("he.html", "--words", write("he.txt", ["שולחן"]), "--locale", "he");
    const { page, click, expectAccessible } = await open(url);
    await click("ש");
    const [found, blank] = await Promise.all(
      [".found", ".blank"].map((it) => page.locator(it).first().boundingBox()),
    );
    expect(found.x).toBeGreaterThan(blank.x);
    await expectAccessible();
  });
});

import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { e2eWorkspace, isInstalled } from "../support/processes.js";

const { run, write, path } = e2eWorkspace();

/** It wins its one game only if `letters` comes to the letters of the secret. */
const bot = (letters, top = "") => `${top}
// José’s bot
public class Bot {
  static String resource(String name) throws Exception {
    return new String(Bot.class.getResourceAsStream(name).readAllBytes(), "UTF-8");
  }
  public static void main(String[] args) throws Exception {
    var in = new java.util.Scanner(System.in);
    in.nextLine();
    System.out.println("ready");
    while (in.hasNextLine())
      System.out.println("guess " + (${letters}).charAt(in.nextLine().split("\\t")[2].replace("-", "").length()));
  }
}`;
const inWindows1252 = (code) => iconv.encode(code, "windows-1252");

const PROGRAMS = {
  "mixed encodings": {
    "mixed encodings/Bot.java": inWindows1252(bot('"œ" + Marked.LETTER + Plain.LETTER')),
    "mixed encodings/Marked.java": '\ufeffclass Marked { static String LETTER = "é"; }',
    "mixed encodings/Plain.java": 'class Plain { static String LETTER = "ñ"; }',
  },
  "Zoë: élève": {
    "Zoë: élève/src/edu/Stratégie.java": bot('resource("beside")', "package edu;").replaceAll(
      "Bot",
      "Stratégie",
    ),
    "Zoë: élève/src/edu/beside": "œéñ",
  },
  modular: {
    "modular/src/module-info.java": "module bot { requires org.junit.jupiter.api; }",
    "modular/src/edu/Bot.java": bot('"œéñ"', "package edu;"),
  },
  resources: {
    "resources/src/main/java/edu/Bot.java": bot(
      'resource("beside") + resource("/maven") + resource("/top")',
      "package edu;",
    ),
    "resources/src/main/java/edu/beside": "œ",
    "resources/src/main/resources/maven": "é",
    "resources/top": "ñ",
  },
  "José/Single.java": {
    "José/Single.java": inWindows1252(bot('"œé" + resource("beside")')),
    "José/beside": "ñ",
  },
  "loose/smith-1.java": { "loose/smith-1.java": bot('"œéñ"', "package edu.hw;") },
  "helped/Bot.java": {
    "helped/Bot.java": bot("Letters.ALL"),
    "helped/Letters.java": 'class Letters { static String ALL = "œéñ"; }',
  },
  renamed: {
    "renamed/smith_Bot.java": bot(
      "Letters.ALL",
      `@SuppressWarnings({"a"}) class Letters {
static String ALL = "œéñ", NOT = "} class Quoted { void main() {"; char c = '{';
static class Trial { public static void main(String[] args) {} } } /*
class Commented { void main( */`,
    ),
  },
};

const compact = `public record Turn(String guessed) {}
class Letters { static String ALL = "œéñ"; }
void main() {
  IO.readln();
  IO.println("ready");
  for (String line; (line = IO.readln()) != null; )
    IO.println("guess " + Letters.ALL.charAt(line.split("\\t")[2].replace("-", "").length()));
}`;
const version = /\d+/.exec(String(spawnSync("javac", ["--version"]).stdout));
if (Number(version) >= 25)
  Object.assign(PROGRAMS, {
    compact: { "compact/Player.java": compact },
    "my-compact.java": { "my-compact.java": compact },
  });

test.skipIf(!isInstalled("javac"))("valid Java plays, even with no locale", async () => {
  const broken = {
    "broken/Bot.java": inWindows1252(bot("lost")),
    "Window.java":
      'class W { public static void main(String[] a) { throw new Error("\\nNo screen,\\nbut it needs one"); } }',
  };
  for (const [name, content] of Object.entries(
    Object.assign({}, broken, ...Object.values(PROGRAMS)),
  )) {
    mkdirSync(dirname(path(name)), { recursive: true });
    write(name, content);
  }
  const flags = ["--words", write("list.txt", ["œéñ"]), "--threads", "1", "--format", "json"];
  const specs = [...Object.keys(PROGRAMS), "broken", "Window.java"];
  const { stdout } = await run(["bench", ...specs, ...flags], "", {
    LC_ALL: "C",
  });
  const { results } = JSON.parse(stdout);
  expect(
    Object.fromEntries(results.map(({ spec, wins, failure }) => [spec, failure?.message ?? wins])),
  ).toEqual({
    ...Object.fromEntries(Object.keys(PROGRAMS).map((spec) => [spec, 1])),
    broken: expect.stringContaining("does not compile: Bot.java:12: error"),
    "Window.java": expect.stringMatching(/: java\.lang\.Error: No screen,(?!.*needs one)/s),
  });
});

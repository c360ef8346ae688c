import { expect, test } from "vitest";
import { BotError } from "../../src/plugin/bot-error.js";

const JAVA = 'Exception in thread "main" ';
const FRAME = "\n\tat Bot.main(Bot.java:3)\n";
const PYTHON =
  'Traceback (most recent call last):\n  File "/a/bot.py", line 2, in <module>\n    f()\n';

function errorIn(...turns) {
  const error = new BotError();
  for (const output of turns) {
    error.endException();
    for (const line of output.split("\n")) error.read(line);
  }
  return error.text;
}

test.each([
  [
    `${JAVA}java.awt.HeadlessException: \nNo X11,\nbut more${FRAME}`,
    "java.awt.HeadlessException: No X11,",
  ],
  [`loading\n${JAVA}Bot$Stuck: one\ntwo${FRAME}goodbye`, "Bot$Stuck: one"],
  [`${JAVA}a.Outer${FRAME}Caused by: a.Inner: one\ntwo${FRAME}`, "a.Outer, caused by a.Inner: one"],
  [`${JAVA}a.Outer: a.Inner: one${FRAME}Caused by: a.Inner: one${FRAME}`, "a.Outer: a.Inner: one"],
  [`${PYTHON}Stuck: one\ntwo`, "Stuck: one (at bot.py:2)"],
  [`${PYTHON}KeyError: 1\n\nDuring handling:\n\n${PYTHON}OSError: 2`, "OSError: 2 (at bot.py:2)"],
  [
    "bot.js:1\nthrow e;\n^\n\nTypeError: one\ntwo\n    at f {\n  code: 1\n}\n\nNode.js v20.1.0",
    "TypeError: one",
  ],
  ["Error loading the cache\nout of words", "out of words"],
])("the cause in %j is %j", (output, cause) => expect(errorIn(output)).toBe(cause));

test("an exception that the bot outlived does not hide a later cause", () =>
  expect(errorIn(`${PYTHON}KeyError: 1`, "out of words")).toBe("out of words"));

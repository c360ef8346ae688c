import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { canFork, pythonIn, systemPython } from "../../src/system/python.js";
import { workspace } from "../support/cli.js";

const { path, write } = workspace();
const STORE = "Microsoft/WindowsApps";
for (const name of [`${STORE}/python`, `${STORE}/python3`, "a/python", "b/python3", "c/py"]) {
  mkdirSync(dirname(path(name)), { recursive: true });
  write(name, "", 0o755);
}

test.each([
  [[STORE, "c", "a"], [path("a/python")]],
  [[STORE, "b"], [path("b/python3")]],
  [
    [STORE, "c"],
    [path("c/py"), "-3"],
  ],
  [[STORE], ["python"]],
])("on Windows, with the path %j, the Store's Python comes last", (folders, command) => {
  vi.stubEnv("PATH", folders.map(path).join(":"));
  expect(systemPython("win32")).toEqual(command);
  expect(systemPython("darwin")).toEqual(["python3"]);
});

test("fork is used on neither Windows nor macOS", () =>
  expect(["linux", "win32", "darwin"].filter((platform) => canFork(platform))).toEqual(["linux"]));

test("a virtual environment is laid out by platform", () => {
  expect(pythonIn("env", "win32")).toBe("env/Scripts/python.exe");
  expect(pythonIn("env", "darwin")).toBe("env/bin/python");
});

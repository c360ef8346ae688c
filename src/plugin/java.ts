import { delimiter, dirname, parse, relative } from "node:path";
import { HangmanError } from "../system/errors.js";
import { describeExit, spawnContained } from "../system/processes.js";
import { tempFile } from "../system/temp-files.js";
import { environmentFor } from "./environment.js";
import { codeIn, JAVA } from "./file.js";
import type { BotSource, SourceInfo } from "./source-types.js";

export const JAVA_MAIN: RegExp = /^(?!\s*(\/\/|\*)).*\bvoid\s+main\s*\(/m;
const OUTER_CLASS = /^(?:(?:public|final|abstract) )*class (\w+)/gm;
const JAVAC = ["javac", "-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "1"];
const COMPILE_SECONDS = 120;

type Project = SourceInfo & Required<Pick<SourceInfo, "folder" | "files">>;

function mainClassIn(file: string): string {
  const code = codeIn(file);
  const [, inPackage] = /^\s*package\s+([\w.]+)\s*;/m.exec(code) ?? [];
  // Only a public class must have its file's name.
  const upToMain = code.slice(0, code.indexOf("void", code.search(JAVA_MAIN)));
  const name = [...upToMain.matchAll(OUTER_CLASS)].at(-1)?.[1] ?? parse(file).name;
  return inPackage ? `${inPackage}.${name}` : name;
}

async function compile({ folder, files }: Project, mainClass: string): Promise<string[]> {
  const classes = dirname(tempFile("classes").path);
  const classPath = [classes, ...files.filter((file) => file.endsWith(".jar"))].join(delimiter);
  const sources = files
    .filter((file) => file.endsWith(".java") && !/^import .*\borg\.junit\b/m.test(codeIn(file)))
    // Relative paths keep messages short, and "./" stops a name from being read as a flag.
    .map((file) => `./${relative(folder, file)}`);
  const { child } = spawnContained([...JAVAC, "-cp", classPath, "-d", classes, ...sources], {
    cwd: folder,
    env: environmentFor({ folder }),
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 1000 * COMPILE_SECONDS,
  });
  let output = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    output += text;
  });
  const ending = await describeExit(child);
  // The folder is on the class path for the sake of its resources.
  if (child.exitCode === 0) return [...JAVA, "-cp", classPath + delimiter + folder, mainClass];
  const [, error] = /^(?:\.[\\/])?(.*\berror: .*)/m.exec(output) ?? [];
  const [symbol = ""] = /(?<=^\s+symbol:) .*/m.exec(output) ?? [];
  if (error && /error while writing/.test(error))
    throw new HangmanError("WRITE_FAILED", `${error}. Set TMPDIR to a folder with room.`);
  throw new HangmanError(
    "BAD_STRATEGY",
    error
      ? `It does not compile: ${error}${symbol.replace(/ +/, " ")}`
      : `The Java compiler failed: it ${ending}. Install a JDK.`,
  );
}

export function fromJava(project: Project, entry: string): BotSource {
  const mainClass = mainClassIn(entry);
  let compiled: Promise<string[]> | undefined;
  return {
    kind: "bot",
    ...project,
    command: [...JAVA, mainClass],
    prepare() {
      compiled ??= compile(project, mainClass);
      return compiled;
    },
  };
}

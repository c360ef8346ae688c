import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, parse, relative, sep } from "node:path";
import type Iconv from "iconv-lite";
import { HangmanError } from "../system/errors.js";
import { loadNow } from "../system/package.js";
import { describeExit, spawnContained } from "../system/processes.js";
import { tempFile, tempVariable } from "../system/temp-files.js";
import { environmentFor } from "./environment.js";
import type { BotSource, SourceInfo } from "./source-types.js";

export const JAVA_MAIN: RegExp = /^(?!\s*(\/\/|\*)).*\bvoid\s+main\s*\(/m;
const OUTER_CLASS = /^(?:(?:public|final|abstract) )*class ([\p{L}\p{M}\w$]+)/gmu;
const PACKAGE = /^\s*package\s+([\p{L}\p{M}\w$.]+)\s*;/mu;
const JUNIT = /^import .*\borg\.junit\b/m;
const JAVA = ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
const JAVAC = ["javac", "-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "1"];
/** Java reads file names in the locale's encoding, which is ASCII if none is set or installed. */
const UTF8_LOCALE = { LC_ALL: "C.UTF-8" };
const COMPILE_SECONDS = 120;

type Project = SourceInfo & Required<Pick<SourceInfo, "folder" | "files">>;

interface JavaFile {
  readonly path: string;
  readonly code: string;
  /** Java is told that sources are in UTF-8, and it refuses a byte order mark. */
  readonly needsRecoding: boolean;
  readonly packageNames: readonly string[];
}

function readJava(path: string): JavaFile {
  const iconv: typeof Iconv = loadNow("iconv-lite");
  const bytes = readFileSync(path);
  const code = iconv.decode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  const packageNames = PACKAGE.exec(code)?.[1].split(".") ?? [];
  return { path, code, needsRecoding: !bytes.equals(Buffer.from(code)), packageNames };
}

const recodedCopy = ({ path, code }: JavaFile): string => tempFile(basename(path), code).path;

/** The folder in which a file's package starts, or its own if the folders do not follow the package. */
function sourceRoot({ path, packageNames }: JavaFile): string {
  const root = join(dirname(path), ...packageNames.map(() => ".."));
  return join(root, ...packageNames) === dirname(path) ? root : dirname(path);
}

function mainClassIn({ path, code, packageNames }: JavaFile): string {
  // Only a public class must have its file's name.
  const upToMain = code.slice(0, code.indexOf("void", code.search(JAVA_MAIN)));
  const name = [...upToMain.matchAll(OUTER_CLASS)].at(-1)?.[1] ?? parse(path).name;
  return [...packageNames, name].join(".");
}

/** Resources lie beside the sources or, as Maven has it, in a folder next to theirs. */
function resourceFolders(folder: string, sources: readonly JavaFile[]): string[] {
  const roots = [...new Set(sources.map(sourceRoot))];
  const beside = roots.map((root) => join(root, "..", "resources"));
  return [folder, ...roots, ...beside.filter((each) => each.startsWith(folder + sep))];
}

function compileError(output: string, ending: string | HangmanError): HangmanError {
  const [, error] = /^(?:\.[\\/])?(.*\berror: .*)/m.exec(output) ?? [];
  const [symbol = ""] = /(?<=^\s+symbol:) .*/m.exec(output) ?? [];
  if (error && /error while writing/.test(error))
    return new HangmanError(
      "WRITE_FAILED",
      `${error}. Set ${tempVariable()} to a folder with room.`,
    );
  return new HangmanError(
    "BAD_STRATEGY",
    error
      ? `It does not compile: ${error}${symbol.replace(/ +/, " ")}`
      : `The Java compiler failed: it ${ending}. Install a JDK.`,
  );
}

async function compile(project: Project, mainClass: string): Promise<string[]> {
  const { folder, files } = project;
  // Relative paths keep messages short, and "./" stops a name from being read as a flag.
  const inFolder = (path: string): string => `./${relative(folder, path)}`;
  const classes = dirname(tempFile("classes").path);
  const libraries = [classes, ...files.filter((file) => file.endsWith(".jar")).map(inFolder)];
  const sources = files
    // A module could not see its .jar files, so the code is compiled without its declaration.
    .filter((file) => file.endsWith(".java") && basename(file) !== "module-info.java")
    .map(readJava)
    .filter(({ code }) => !JUNIT.test(code));
  const paths = sources.map((file) =>
    file.needsRecoding ? recodedCopy(file) : inFolder(file.path),
  );
  const command = [...JAVAC, "-cp", libraries.join(delimiter), "-d", classes, ...paths];
  const { child } = spawnContained(command, {
    cwd: folder,
    env: environmentFor(project),
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 1000 * COMPILE_SECONDS,
  });
  let output = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    output += text;
  });
  const ending = await describeExit(child);
  if (child.exitCode !== 0) {
    // A message names the author's file, and not our copy of it.
    for (const [at, path] of paths.entries())
      output = output.replaceAll(path, () => inFolder(sources[at].path));
    throw compileError(output, ending);
  }
  const classPath = [...libraries, ...resourceFolders(folder, sources).map(inFolder)];
  return [...JAVA, "-cp", classPath.join(delimiter), mainClass];
}

function javaBot(info: SourceInfo, target: string, build: () => Promise<string[]>): BotSource {
  let built: Promise<string[]> | undefined;
  return {
    kind: "bot",
    ...info,
    variables: UTF8_LOCALE,
    command: [...JAVA, target],
    prepare() {
      built ??= build();
      return built;
    },
  };
}

/** A folder, which is compiled once. */
export function fromJava(project: Project, entry: string): BotSource {
  const mainClass = mainClassIn(readJava(entry));
  return javaBot(project, mainClass, () =>
    compile({ ...project, variables: UTF8_LOCALE }, mainClass),
  );
}

/** A single file, which `java` compiles itself, so that its name need not be that of its class. */
export function fromJavaFile(info: SourceInfo, path: string): BotSource {
  return javaBot(info, path, async () => {
    const file = readJava(path);
    const classPath = [process.env.CLASSPATH ?? ".", sourceRoot(file)].join(delimiter);
    return [...JAVA, "-cp", classPath, file.needsRecoding ? recodedCopy(file) : path];
  });
}

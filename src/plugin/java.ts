import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, parse, relative, sep } from "node:path";
import type Iconv from "iconv-lite";
import { HangmanError } from "../system/errors.js";
import { loadNow } from "../system/package.js";
import { describeExit, spawnContained } from "../system/processes.js";
import { tempFile, tempVariable } from "../system/temp-files.js";
import { environmentFor } from "./environment.js";
import { type JavaOutline, outlineOf } from "./java-code.js";
import type { BotSource, SourceInfo } from "./source-types.js";

const CLASS_NAME = /^[\p{L}_$][\p{L}\p{M}\w$]*$/u;
const JUNIT = /^import .*\borg\.junit\b/m;
const JAVA = ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
const JAVAC = ["javac", "-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "1"];
/** Java reads file names in the locale's encoding, which is ASCII if none is set or installed. */
const UTF8_LOCALE = { LC_ALL: "C.UTF-8" };
const COMPILE_SECONDS = 120;

interface JavaFile extends JavaOutline {
  readonly path: string;
  readonly code: string;
  /** The name, without `.java`, that `javac` needs the file to have. */
  readonly name: string;
  /** It has another name, or is not in UTF-8 without a byte order mark. */
  readonly needsCopy: boolean;
}

function readJava(path: string): JavaFile {
  const iconv: typeof Iconv = loadNow("iconv-lite");
  const bytes = readFileSync(path);
  const code = iconv.decode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  const outline = outlineOf(code);
  const own = parse(path).name;
  const needsClassName = outline.aroundMain?.length === 0 && !CLASS_NAME.test(own);
  const name = outline.publicType ?? (needsClassName ? "Main" : own);
  const needsCopy = name !== own || !bytes.equals(Buffer.from(code));
  return { ...outline, path, code, name, needsCopy };
}

/** The folder in which a file's package starts, or its own if the folders do not follow the package. */
function sourceRoot({ path, packageNames }: JavaFile): string {
  const root = join(dirname(path), ...packageNames.map(() => ".."));
  return join(root, ...packageNames) === dirname(path) ? root : dirname(path);
}

const mainClassIn = ({ name, packageNames, aroundMain }: JavaFile): string =>
  [...packageNames, aroundMain?.join("$") || name].join(".");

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

/** Gives the command that runs the compiled program. */
async function compile(source: BotSource, entry: string): Promise<string[]> {
  const { folder = process.cwd(), files = [] } = source;
  // Relative paths keep messages short, and "./" stops a name from being read as a flag.
  const inFolder = (path: string): string =>
    isAbsolute(relative(folder, path)) ? path : `./${relative(folder, path)}`;
  const main = readJava(entry);
  const others = files
    // A module could not see its .jar files, so the code is compiled without its declaration.
    .filter(
      (file) => file.endsWith(".java") && file !== entry && basename(file) !== "module-info.java",
    )
    .map(readJava)
    .filter(({ code }) => !JUNIT.test(code));
  const sources = [main, ...others];
  const paths = sources.map(({ path, name, code, needsCopy }) =>
    needsCopy ? tempFile(`${name}.java`, code).path : inFolder(path),
  );
  const classes = dirname(tempFile("classes").path);
  const classPath = [
    classes,
    ...files.filter((file) => file.endsWith(".jar")).map(inFolder),
    ...(!source.folder && process.env.CLASSPATH ? [process.env.CLASSPATH] : []),
    ...resourceFolders(folder, sources).map(inFolder),
  ].join(delimiter);
  const command = [...JAVAC, "-cp", classPath, "-d", classes, ...paths];
  const { child } = spawnContained(command, {
    cwd: folder,
    env: environmentFor(source),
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
  return [...JAVA, "-cp", classPath, mainClassIn(main)];
}

/** A single file, or a folder's `files`. It is compiled once, and `entry` holds its `main`. */
export function fromJava(info: SourceInfo, entry: string): BotSource {
  let built: Promise<string[]> | undefined;
  const source: BotSource = {
    kind: "bot",
    files: [entry],
    ...info,
    variables: UTF8_LOCALE,
    command: [...JAVA, entry],
    prepare() {
      built ??= compile(source, entry);
      return built;
    },
  };
  return source;
}

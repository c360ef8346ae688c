// What can be told about a Java file by reading it, without compiling it.

const TEXT_OR_COMMENT =
  /"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/[^\n]*|\/\*.*?\*\//gs;
const PACKAGE = /\bpackage\s+([\p{L}\p{M}\w$.]+)\s*;/u;
const TYPE = /(?<![.\w])(?:class|interface|enum|record)\s+([\p{L}\p{M}\w$]+)/u;
const MAIN = /\bvoid\s+main\s*\(/;

export interface JavaOutline {
  readonly packageNames: readonly string[];
  /** The public type, whose name `javac` requires the file to have. */
  readonly publicType: string | undefined;
  /** The types around the outermost `main`. A compact source file has none around its own. */
  readonly aroundMain: readonly string[] | undefined;
}

export function outlineOf(code: string): JavaOutline {
  const bare = code.replace(TEXT_OR_COMMENT, " ");
  const around: string[] = [];
  let publicType: string | undefined;
  let aroundMain: string[] | undefined;
  for (const [, before, mark] of bare.matchAll(/([^{};]*)([{};]|$)/g)) {
    if (mark === "}") around.pop();
    if (mark !== "{") continue;
    if (MAIN.test(before) && !(aroundMain && aroundMain.length <= around.length))
      aroundMain = [...around];
    const [, type = ""] = TYPE.exec(before) ?? [];
    if (type && around.length === 0 && /\bpublic\b/.test(before)) publicType = type;
    around.push(type);
  }
  return {
    packageNames: PACKAGE.exec(bare)?.[1].split(".") ?? [],
    // In a compact source file, every type is inside a class that has the file's name.
    publicType: aroundMain?.length === 0 ? undefined : publicType,
    aroundMain,
  };
}

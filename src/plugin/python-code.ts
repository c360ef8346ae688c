// What can be told about a Python file by reading it, without running it.

const TEXT_OR_COMMENT =
  /("""|''')(?:\\.|(?!\1)[^\\])*\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*/gs;
const PRINTS_READY = /\(\s*[bf]?["']ready\s*(["'\\{%]|deterministic|batch)/;
const GUESS_LINE = /["']guess[\t "'\\]/;
const READS_INPUT = /\bstdin\b|\b(file)?input\s*\(|\bopen\(\s*0\b/;
const GUESSER_NAME = /guess|letter|solve|predict|choose|pick|next|move|play/i;
const MOST_SUGGESTED = 4;

/** Leaves out comments and triple-quoted strings, which are nearly always documentation. */
const withoutComments = (code: string): string =>
  code.replace(TEXT_OR_COMMENT, (part) => (/^(#|"""|''')/.test(part) ? "" : part));

const withoutText = (code: string): string => code.replace(TEXT_OR_COMMENT, '""');

export const printsReady = (code: string): boolean => PRINTS_READY.test(withoutComments(code));

/**
 * Whether it is written for Trexquant's challenge, and is not plainly a bot. Without the guards, such
 * a file might use up its author's games on Trexquant's server.
 */
export function needsGuards(code: string): boolean {
  const bare = withoutText(code);
  if (!/\bHangmanAPI\b/.test(bare) && !/\btrexsim\b/.test(code)) return false;
  const isBot =
    printsReady(code) &&
    READS_INPUT.test(bare) &&
    (GUESS_LINE.test(withoutComments(code)) || !/\.start_game\b/.test(bare));
  return !isBot;
}

/** A function or a class at the top level of a file. */
export interface Guesser {
  readonly name: string;
  /** It is a class whose `guess` takes only the word, as in Trexquant's challenge. */
  readonly takesOnlyWord: boolean;
}

function takes(count: number, parameters: string): boolean {
  const named = parameters
    .replace(/\[[^[\]]*(\[[^\]]*\][^[\]]*)*\]/g, "")
    .split(",")
    .filter((parameter) => /^\s*[^\s*/]/.test(parameter));
  const required = named.filter((parameter) => !parameter.includes("="));
  // One more may be the known words.
  return named.length >= count && required.length <= count + 1;
}

/** What could be called as `name(pattern, guessed)`, with the likeliest first. */
export function findGuessers(code: string): Guesser[] {
  const found = withoutText(code)
    .split(/^(?=[^\s")])/m)
    .flatMap((block) => {
      const [, keyword, name] = /^(def|class)\s+(\p{L}[\p{L}\d_]*)/u.exec(block) ?? [];
      const isClass = keyword === "class";
      const parameters = (isClass ? /def guess\(([^)]*)/ : /\(([^)]*)/).exec(block)?.[1];
      if (!keyword || parameters === undefined || !takes(2, parameters)) return [];
      const isLikely = isClass || GUESSER_NAME.test(name);
      return [{ name, takesOnlyWord: isClass && !takes(3, parameters), isLikely }];
    });
  const likely = found.filter(({ isLikely }) => isLikely);
  return (likely.length > 0 ? likely : found).slice(0, MOST_SUGGESTED);
}

import type { Command } from "@commander-js/extra-typings";
import { DEFAULTS } from "../game/rules.js";
import { CAVEAT, RATING_FORMATS, type RatedList } from "../rate/formats.js";
import { Rater, referenceWarning } from "../rate/rater.js";
import { THRESHOLDS } from "../rate/rating.js";
import type { EvaluateOptions } from "../run/options.js";
import { checkSettings } from "../run/settings.js";
import { loadAndTell } from "../words/load.js";
import * as flags from "./flags.js";
import { catchInterrupts } from "./interrupt.js";
import { note, print } from "./output.js";
import { withProgressBar } from "./progress.js";

async function rateList(name: string, options: EvaluateOptions): Promise<RatedList> {
  const { known, reading, lives, seed, threads } = checkSettings(options);
  const list = await loadAndTell(name, reading, note);
  const referenceName = known ?? DEFAULTS.words;
  const reference =
    referenceName === name ? list : await loadAndTell(referenceName, known ? reading : {}, note);
  const warning = referenceWarning(list.content.words, reference);
  if (warning) note(warning);
  const rater = await Rater.start(list.content.words, reference.content.words, {
    lives,
    seed,
    threads,
    signal: catchInterrupts(),
  });
  const ratings = await withProgressBar((show) =>
    rater.rate(list.content.words, (done, total) => show?.(done, total, "games")),
  ).finally(() => rater.close());
  return {
    schemaVersion: 1,
    settings: { list: name, known: reference.name, lives, seed, thresholds: THRESHOLDS },
    words: ratings.map(({ meanMisses, winRate, band, trials }, at) => ({
      word: list.spellings[at] ?? list.content.words[at],
      meanMisses,
      winRate,
      band,
      trials,
    })),
    notes: warning ? [warning, CAVEAT] : [CAVEAT],
  };
}

export function define(program: Command): void {
  flags
    .listCommand(program, "rate")
    .description("rate each word's difficulty for a solver")
    .argument("<list>", "english, common, everyday, a path, or - for standard input")
    .addOption(flags.knownFlag(`${DEFAULTS.words}, and always the list itself`))
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.threadsFlag())
    .addOption(flags.formatFlag(["table", "csv", "json"]))
    .action(async (list, { format = "table", ...options }) => {
      print(RATING_FORMATS[format](await rateList(list, options)));
      if (format === "csv") note(CAVEAT);
    });
}

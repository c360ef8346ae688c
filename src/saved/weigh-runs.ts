// Which weights a report on saved runs uses: those of --weights, or else those of the first run.
import type { Contestant } from "../results/contestant.js";
import { describeNote } from "../results/notes.js";
import type { ReportedSettings } from "../results/report.js";
import { loadChosenWeights } from "../words/lists.js";
import { listLabel } from "../words/load.js";
import type { WeightChoice, WeightList } from "../words/load-weights.js";
import { normalize, type Spelling } from "../words/spelling.js";

interface WeighedRuns {
  readonly contestants: readonly Contestant[];
  readonly settings: ReportedSettings;
  readonly notes: readonly string[];
}

const namesOf = (contestants: readonly Contestant[]): string =>
  contestants.map(({ name }) => name).join(", ");

const spellingOf = ({ reading: { locale, foldAccents } }: ReportedSettings): Spelling => ({
  locale,
  foldAccents,
});

const withOtherWeights = (contestants: readonly Contestant[], sha256?: string): Contestant[] =>
  contestants.filter(({ settings }) => settings.weights?.sha256 !== sha256);

/** Rates under different weights cannot share a column, so only the first run's weights are used. */
function bySavedWeights(
  contestants: readonly Contestant[],
  settings: ReportedSettings,
): WeighedRuns {
  const others = withOtherWeights(contestants, settings.weights?.sha256);
  const note = describeNote({ code: "other weights", names: namesOf(others) });
  return {
    contestants: contestants.map((it) =>
      others.includes(it) ? { ...it, weights: undefined } : it,
    ),
    settings,
    notes: others.length > 0 ? [note] : [],
  };
}

function weighedBy(list: WeightList, contestant: Contestant): Contestant {
  const { lookup } = contestant.tally;
  // A saved word may be spelt as the list no longer spells it, such as with a curly apostrophe.
  const weightOf = (word: string): number =>
    list.byWord.get(word) ?? list.of(normalize(word, spellingOf(contestant.settings)));
  const weights = Float64Array.from({ length: lookup.size }, (_, id) => weightOf(lookup.word(id)));
  return { ...contestant, weights };
}

/** `settings` are those of the first run. */
export async function weighRuns(
  contestants: readonly Contestant[],
  settings: ReportedSettings,
  choice: WeightChoice,
): Promise<WeighedRuns> {
  const notes = new Set<string>();
  const lists = new Map<string, WeightList | undefined>();
  // The list's words must be spelt as each run spelt its own.
  async function listFor(run: ReportedSettings): Promise<WeightList | undefined> {
    const reading = { ...choice.reading, ...spellingOf(run) };
    const key = JSON.stringify(reading);
    if (!lists.has(key))
      lists.set(key, await loadChosenWeights({ ...choice, reading }, (note) => notes.add(note)));
    return lists.get(key);
  }
  const first = await listFor(settings);
  if (first === undefined) return bySavedWeights(contestants, settings);
  const weighed: Contestant[] = [];
  for (const each of contestants)
    weighed.push(weighedBy((await listFor(each.settings)) as WeightList, each));
  const hasWeight = ({ weights = [] }: Contestant): boolean => Array.from(weights).some(Boolean);
  const hasGames = contestants.some(({ gamesEnded }) => gamesEnded > 0);
  if (hasGames && !weighed.some(hasWeight)) throw first.noWeightError();
  const { info } = first;
  const unaware = withOtherWeights(contestants, info.sha256);
  if (unaware.length > 0)
    notes.add(
      describeNote({
        code: "weighed afterwards",
        names: namesOf(unaware),
        list: listLabel(info.name),
      }),
    );
  return {
    contestants: weighed,
    settings: { ...settings, weights: info, weightColumn: choice.weightColumn?.toString() },
    notes: [...notes],
  };
}

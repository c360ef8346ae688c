import { needsPool } from "../plugin/built-ins.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { Source } from "../plugin/source.js";
import { PoolRunner } from "../runners/pool-runner.js";
import type { WordIndex } from "../words/word-index.js";
import { Entrant } from "./running-strategy.js";
import { rulesFor, type Settings } from "./settings.js";

/** Numbers the later ones of equal names: `pattern`, `pattern #2`. */
function madeDistinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (
      let copy = 2;
      taken.has(distinct) || (distinct !== name && names.includes(distinct));
      copy++
    )
      distinct = `${name} #${copy}`;
    taken.add(distinct);
    return distinct;
  });
}

/** A run's entrants, and the pool that its built-ins share. */
export class Roster {
  readonly entrants: readonly Entrant[];
  #pool: PoolRunner | undefined;
  #closing: Promise<unknown> | undefined;

  constructor(sources: readonly Source[], settings: Settings) {
    const pool = (): PoolRunner => {
      this.#pool ??= new PoolRunner(rulesFor(settings), false);
      return this.#pool;
    };
    this.entrants = sources.map((source) => new Entrant(source, settings, pool));
    // Where it is sure to be needed, it starts while the words load.
    if (sources.some((source) => needsPool(source, 0))) pool();
  }

  /** Loads each strategy far enough to name it. Files whose names clash go by their paths. */
  async load(): Promise<void> {
    const { entrants } = this;
    for (const entrant of entrants) {
      if (this.#closing) return;
      await entrant.load();
      // One module stays warm for its games. A whole class's would only wait, and hold memory.
      if (entrant !== entrants.find(({ source }) => source.kind === "module"))
        await entrant.close();
    }
    const names = entrants.map(({ name, source }) => {
      const clashes = entrants.some(
        (other) => other.name === name && other.source.spec !== source.spec,
      );
      return clashes && source.kind !== "built-in" ? (source.spec ?? name) : name;
    });
    madeDistinct(names).forEach((name, at) => {
      entrants[at].name = name;
    });
  }

  async close(): Promise<void> {
    this.#closing ??= Promise.all([this.#pool, ...this.entrants].map((member) => member?.close()));
    await this.#closing;
  }
}

/** Starts a strategy with no rival, lends it to `use`, and ends it. A failure to start is an error. */
export async function withEntrant<Value>(
  source: Source,
  index: WordIndex,
  settings: Settings,
  use: (entrant: Entrant) => Promise<Value>,
  keeps: WorkerConfig["keeps"] = "nothing",
): Promise<Value> {
  const roster = new Roster([source], settings);
  const [entrant] = roster.entrants;
  try {
    await roster.load();
    await entrant.start(index, keeps);
    if (entrant.failure) throw entrant.error;
    return await use(entrant);
  } finally {
    await roster.close();
  }
}

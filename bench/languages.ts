import { existsSync } from "node:fs";
import { formatNumber } from "../src/system/text.js";
import { type Bench, commandSeconds, inTurns, reportOf, show, times } from "./measure.js";

const DICTIONARIES = { wamerican: "american-english", wfrench: "french", wngerman: "ngerman" };

export async function languages({ list }: Bench): Promise<void> {
  const lists = [list];
  for (const [debianPackage, name] of Object.entries(DICTIONARIES)) {
    const path = `/usr/share/dict/${name}`;
    if (existsSync(path)) lists.push(path);
    else console.log(`${path} is missing; Debian's ${debianPackage} has it.`);
  }
  const sizes = lists.map((path) => reportOf(["bench", "--words", path]).report.settings.secrets);
  const seconds = await inTurns(
    5,
    lists.map((path) => (): number => commandSeconds(["bench", "--words", path])),
  );
  const costs = seconds.map((time, at) => time / sizes[at]);
  const rows = lists.map((path, at) => [
    path,
    formatNumber(sizes[at]),
    seconds[at].toFixed(2),
    times(costs[at] / costs[0]),
  ]);
  show("The default run on other dictionaries", [["", "Words", "Seconds", "Cost a word"], ...rows]);
}

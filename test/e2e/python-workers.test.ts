import { describe, expect, test } from "vitest";
import { passPlatform } from "../support/platform.js";
import { hasPython, ORDER, picking, solverWorkspace } from "../support/solvers.js";

const { write, bench, expectedGames, refusesSolver } = solverWorkspace();

describe
  .skipIf(!hasPython)
  .each([
    `import multiprocessing\norder = multiprocessing.Pool(1).apply(str, ["${ORDER}"])`,
    `import concurrent.futures as futures\norder = futures.ProcessPoolExecutor(1).submit(str, "${ORDER}").result()`,
    `import os\norder = "${ORDER}" if os.fork() else os._exit(0)`,
  ])("a solver that runs %j", (training) => {
  const spec = () => `${write("solver.py", [training, picking("order")])}::pick`;

  test("plays on Linux", async () =>
    expect((await bench(spec())).games).toEqual(await expectedGames()));

  test("is refused on macOS", async () => {
    passPlatform("darwin");
    await refusesSolver(spec(), /worker processes need fork.*in one process/);
  });
});

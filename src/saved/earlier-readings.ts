// Runs whose word lists an earlier release read, perhaps not as they are read now.
import { HangmanError } from "../system/errors.js";
import type { Reading } from "../words/read-options.js";
import { openRun } from "./reader.js";
import { hadEarlierReader, readDifferently } from "./resume.js";

/** Each of these options reads one kind of list as earlier releases did by default. */
export const EARLIER_READINGS: readonly Reading[] = [
  { keepsNonWords: true },
  { encoding: "windows-1252" },
  { listFormat: "csv" },
  { listFormat: "lines", column: undefined },
  { column: "name" },
  { column: "1" },
  { column: "2" },
];

/** Calls `read`, which reads the lists of a run to resume, with the letters that the run had. */
export async function readAsSaved<Result>(
  path: string,
  reading: Reading,
  read: (reading: Reading) => Promise<Result>,
): Promise<Result> {
  // What is wrong with the file, if anything, is said when it is read in full.
  const run = await openRun(path).catch(() => undefined);
  await run?.close();
  if (!run) return read(reading);
  const { locale, isCaseOnly, keepsVariants } = run.header.settings.reading;
  return read({
    ...reading,
    ...(isCaseOnly && (reading.locale || reading.foldAccents) && { isCaseOnly }),
    ...(keepsVariants && reading.locale === locale && { keepsVariants }),
  }).catch((thrown) => {
    const isRefused =
      thrown instanceof HangmanError && ["BAD_LIST", "NO_WORDS"].includes(thrown.code);
    if (!isRefused || !hadEarlierReader(run.header)) throw thrown;
    throw new HangmanError(thrown.code, `${thrown.message} ${readDifferently(path)}`);
  });
}

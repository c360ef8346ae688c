import type * as CliProgress from "cli-progress";
import { loadNow } from "../system/package.js";
import { formatNumber, printable, truncate } from "../system/text.js";
import type { Io } from "./io.js";

type ShowProgress = (done: number, total: number, label: string) => void;

/** Runs `work` under a progress bar, if standard error is a terminal, and clears it afterwards. */
export async function withProgressBar<Value>(
  { environment: { stderr } }: Io,
  work: (show?: ShowProgress) => Promise<Value>,
): Promise<Value> {
  if (!stderr.isTTY || process.env.TERM === "dumb") return work();
  const { SingleBar, Presets }: typeof CliProgress = loadNow("cli-progress");
  const bar = new SingleBar(
    {
      // The elapsed time keeps the bar alive while a strategy thinks.
      format: "{bar} {percentage}%  {count}  {duration_formatted}  {label}",
      stream: stderr,
      barsize: 12,
      clearOnComplete: true,
      // Wrapping and the cursor are left alone, so no way of ending can leave the terminal changed.
      linewrap: true,
      hideCursor: false,
    },
    Presets.shades_classic,
  );
  try {
    return await work((done, total, label) => {
      const payload = {
        count: `${formatNumber(done)}/${formatNumber(total)}`,
        label: truncate(printable(label), 60),
      };
      if (!bar.isActive) bar.start(total, done, payload);
      bar.setTotal(total);
      bar.update(done, payload);
    });
  } finally {
    bar.stop();
  }
}

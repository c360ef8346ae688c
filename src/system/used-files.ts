// Which files a command uses is known only to the code that meets them, long after `--output` is read.

export type FileUse = "reads" | "writes";
type Listener = (paths: readonly string[], use: FileUse) => void;

let listener: Listener | undefined;

/** The listener may throw, to refuse the command. */
export function onFilesUsed(next: Listener | undefined): void {
  listener = next;
}

export function announceFiles(paths: readonly string[], use: FileUse = "reads"): void {
  listener?.(paths, use);
}

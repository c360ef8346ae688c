import { createReadStream, readFileSync, statSync } from "node:fs";
import { fileProblem, HangmanError, messageOf } from "../../system/errors.js";
import { suggestion } from "../../system/suggest.js";
import { BUNDLED_LISTS } from "../bundled.js";
import { MAX_LIST_BYTES } from "../limits.js";
import { badList, checkBytes } from "./list-errors.js";

async function readPath(path: string): Promise<Buffer> {
  const stats = path === "-" ? undefined : statSync(path);
  checkBytes(stats?.size ?? 0, MAX_LIST_BYTES, "in all");
  if (stats?.isFile()) return readFileSync(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stats ? createReadStream(path) : process.stdin) {
    size += chunk.length;
    checkBytes(size, MAX_LIST_BYTES, "in all");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function gunzip(bytes: Buffer): Promise<Buffer> {
  const { gunzipSync } = await import("node:zlib");
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_LIST_BYTES });
  } catch (thrown) {
    if (thrown instanceof RangeError) checkBytes(Infinity, MAX_LIST_BYTES, "once unpacked");
    throw badList(
      `Its gzip data is damaged (${messageOf(thrown)}). Download or compress it again.`,
    );
  }
}

export async function readBytes(path: string): Promise<Buffer> {
  const bytes = await readPath(path).catch((thrown) => {
    if (thrown instanceof HangmanError) throw thrown;
    const names = [...BUNDLED_LISTS.keys()];
    throw new HangmanError(
      "LIST_NOT_FOUND",
      `Cannot read this list: ${fileProblem(thrown)}. ${suggestion(path, names)}` +
        `Give the path of a word list, or one of: ${names.join(", ")}.`,
    );
  });
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes;
}

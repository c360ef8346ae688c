import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const NAMESPACES: Record<string, string> = { linux: "\0", win32: "\\\\.\\pipe\\" };

function isHeld(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/**
 * Locks a name among this machine's processes. Returns a function that unlocks it, or nothing if it
 * is taken. The lock is a local socket, which, unlike a lock file, ends with its process.
 */
export async function lock(name: string): Promise<(() => void) | undefined> {
  const id = `hangman-${createHash("sha256").update(name).digest("hex").slice(0, 24)}`;
  const namespace = NAMESPACES[process.platform];
  const address = namespace ? namespace + id : join(tmpdir(), id);
  if (await isHeld(address)) return undefined;
  // Elsewhere a socket is a file, which a killed process leaves behind.
  if (!namespace) rmSync(address, { force: true });
  const server = createServer((socket) => socket.destroy())
    .listen({ path: address, exclusive: true })
    .unref();
  try {
    await once(server, "listening");
    return () => server.close();
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw thrown;
  }
}

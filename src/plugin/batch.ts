import { setImmediate } from "node:timers/promises";
import { isFatal } from "../game/ending.js";

interface WaitingRequest<Request> {
  readonly request: Request;
  resolve(guess: string): void;
  reject(thrown: unknown): void;
}

/** Collects the requests that are waiting at the same time, and passes them to `askAll`. */
export function batched<Request>(
  askAll: (requests: Request[]) => readonly string[] | PromiseLike<readonly string[]>,
  player: { count(name: string, amount: number): void },
): (request: Request) => Promise<string> {
  const waiting: WaitingRequest<Request>[] = [];
  let lastBatch = Promise.resolve();

  /** A batch that fails is asked again in halves, until the request that fails is found. */
  async function answer(batch: WaitingRequest<Request>[]): Promise<void> {
    try {
      const guesses = await askAll(batch.map(({ request }) => request));
      if (!Array.isArray(guesses) || guesses.length !== batch.length)
        throw new Error("guessBatch must return an array with one guess for each view.");
      for (const [at, { resolve }] of batch.entries()) resolve(guesses[at]);
    } catch (thrown) {
      if (batch.length === 1 || isFatal(thrown)) {
        for (const { reject } of batch) reject(thrown);
      } else {
        player.count("batches that failed and were split", 1);
        await answer(batch.slice(0, batch.length >> 1));
        await answer(batch.slice(batch.length >> 1));
      }
    }
  }

  async function askWaiting(): Promise<void> {
    // Lets every game that has just been answered make its next request.
    await setImmediate();
    await answer(waiting.splice(0));
  }

  return (request) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ request, resolve, reject }) === 1) lastBatch = lastBatch.then(askWaiting);
    });
}

interface Request {
  readonly isAlone: boolean;
  /** The most requests that were in flight together with this one, which is counted too. */
  mostAtOnce: number;
  start(): void;
}

interface Finished<Result> {
  readonly result: Result;
  readonly mostAtOnce: number;
}

/** Holds requests back while too many are in flight, or while one is to have the server to itself. */
export class RequestQueue {
  readonly #waiting: Request[] = [];
  readonly #inFlight = new Set<Request>();
  #limit = Number.POSITIVE_INFINITY;

  limitTo(most: number): void {
    this.#limit = Math.min(this.#limit, most);
  }

  run<Result>(send: () => Promise<Result>): Promise<Finished<Result>> {
    return this.#enqueue(send, false);
  }

  runAlone<Result>(send: () => Promise<Result>): Promise<Finished<Result>> {
    return this.#enqueue(send, true);
  }

  async #enqueue<Result>(send: () => Promise<Result>, isAlone: boolean): Promise<Finished<Result>> {
    const request: Request = { isAlone, mostAtOnce: 0, start() {} };
    await new Promise<void>((start) => {
      request.start = start;
      this.#waiting.push(request);
      this.#admit();
    });
    try {
      return { result: await send(), mostAtOnce: request.mostAtOnce };
    } finally {
      this.#inFlight.delete(request);
      this.#admit();
    }
  }

  #admit(): void {
    for (let [next] = this.#waiting; next && this.#hasRoomFor(next); [next] = this.#waiting) {
      this.#waiting.shift();
      this.#inFlight.add(next);
      for (const each of this.#inFlight)
        each.mostAtOnce = Math.max(each.mostAtOnce, this.#inFlight.size);
      next.start();
    }
  }

  #hasRoomFor(request: Request): boolean {
    const all = [...this.#inFlight, request];
    return all.length <= (all.some(({ isAlone }) => isAlone) ? 1 : this.#limit);
  }
}

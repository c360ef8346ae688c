import { setTimeout as sleep } from "node:timers/promises";

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries === 3000) throw new Error(`Still false: ${condition}`);
    await sleep(10);
  }
}

// Works out hints and reviews on a thread of their own, so that the page never waits for them.
import { describeSolver } from "../../embed/advice.js";
import type { GameReview, Hint } from "../../embed/analysis.js";
import { type Analyzer, createAnalyzer, type PlayedGame } from "../../embed/analyzer.js";
import { createGame, type GameFields } from "../../embed/game.js";
import { type PageData, unpackSorted } from "../data.js";

export type Setup = Pick<PageData, "known" | "lives" | "spelling">;

export interface Review extends GameReview {
  readonly comparison: string;
}

export interface Questions {
  hint(game: GameFields): Hint;
  review(played: PlayedGame, game: GameFields): Review;
}

async function learn({ known, lives, spelling }: Setup): Promise<Analyzer> {
  const gzipped = new Blob([Uint8Array.from(atob(known), (byte) => byte.charCodeAt(0))]);
  const lines = new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
  return createAnalyzer({ known: unpackSorted(await lines.text()), lives, ...spelling });
}

function answers(analyzer: Analyzer, { lives, spelling }: Setup): Questions {
  return {
    hint: analyzer.hint,
    review(played, game) {
      const solver = createGame({ word: played.word, lives, ...spelling });
      while (solver.status === "playing") solver.guess(analyzer.hint(solver).letter);
      return { ...analyzer.review(played), comparison: describeSolver(game, solver) };
    },
  };
}

// The first message is the setup. Each later one is a question, with a port for its answer.
self.onmessage = ({ data: setup }: MessageEvent<Setup>) => {
  const ready = learn(setup).then((analyzer) => answers(analyzer, setup));
  self.onmessage = async ({ data: [name, args], ports: [port] }) => {
    try {
      port.postMessage(Reflect.apply((await ready)[name as keyof Questions], undefined, args));
    } catch (thrown) {
      console.error(thrown);
      port.postMessage(undefined);
    }
  };
};

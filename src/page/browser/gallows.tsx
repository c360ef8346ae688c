import type { JSX } from "preact";
import type { GameFields } from "../../embed/game.js";
import { describeLives } from "./wording.js";

const FRAME = [
  "M14 188Q100 183 186 188",
  "M48 186Q45 100 48 16",
  "M38 18Q90 14 142 17M47 52L82 17",
  "M132 17V46",
];
const FIGURE = [
  "M132 46a17 17 0 0 0 0 34a17 17 0 0 0 0-34",
  "M132 80Q134 104 132 128",
  "M132 92Q119 100 110 114",
  "M132 92Q145 100 154 114",
  "M132 128Q122 143 116 162",
  "M132 128Q142 143 148 162",
];
const STROKES = [...FRAME, ...FIGURE];
const CHEERING =
  "M100 64a19 19 0 0 0 0 38a19 19 0 0 0 0-38M100 102V148L82 184M100 148L118 184M68 92Q78 114 100 117Q122 114 132 92";
const SMILE = "M93 78v2M107 78v2M92 89Q100 96 108 89";
const SPARKS = "M100 44V26M72 52L61 37M128 52L139 37M54 72L37 65M146 72L163 65";
const HEART =
  "M12 21C5 15.5 2 12.2 2 8.3a5.3 5.3 0 0 1 10-2.4a5.3 5.3 0 0 1 10 2.4c0 3.9-3 7.2-10 12.7z";
const MOST_HEARTS = 12;

interface Props {
  readonly game: GameFields;
  readonly lives: number;
}

/** With few lives, the first strokes are there from the start. With many, a miss draws part of one. */
export function Gallows({ game: { livesLeft, status }, lives }: Props): JSX.Element {
  const drawn = STROKES.length - livesLeft * Math.min(1, STROKES.length / lives);
  return (
    <svg class={`gallows ${status}`} viewBox="0 0 200 200" aria-hidden="true">
      {status === "won" ? (
        <g key="won">
          <path d={FRAME[0]} />
          <g class="cheering">
            <path d={CHEERING} />
            <path class="fine" d={SMILE} />
            <path class="sparks" d={SPARKS} />
          </g>
        </g>
      ) : (
        <g>
          <path class="faint" d={FRAME.join("")} />
          {STROKES.map((stroke, at) => (
            <path
              key={stroke}
              class={at < FRAME.length ? "stroke" : "stroke figure"}
              d={stroke}
              pathLength={1}
              style={{ "--drawn": String(Math.max(0, Math.min(1, drawn - at))) }}
            />
          ))}
          {status === "lost" && (
            <path class="fine figure" d="M126 59v2M138 59v2M126 71Q132 66 138 71" />
          )}
        </g>
      )}
    </svg>
  );
}

export function Lives({ game, lives }: Props): JSX.Element {
  return (
    <p class="lives">
      <span>
        {Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, (_, at) => (
          <svg
            key={at}
            class={at < game.livesLeft ? "" : "spent"}
            viewBox="0 0 24 24"
            aria-hidden="true"
          >
            <path d={HEART} />
          </svg>
        ))}
      </span>
      {describeLives(game)}
    </p>
  );
}

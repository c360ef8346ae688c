import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeKeyTurn, reviewRows, type Show } from "../../embed/advice.js";
import { directionOf, isolated } from "./wording.js";
import type { Review } from "./worker.js";

interface Props {
  readonly word: string;
  readonly show: Show;
  load(): Promise<Review | undefined>;
}

/** Each turn of a round. Its bars chart the words that were left, on a logarithmic scale. */
export function RoundReview({ word, show, load }: Props): JSX.Element | null {
  const [review, setReview] = useState<Review>();
  useEffect(() => void load().then(setReview), []);
  if (!review) return null;
  const states = [review.opening, ...review.turns];
  // A handful of words should not fill the chart.
  const most = Math.max(100, ...states.map(({ candidates }) => candidates));
  return (
    <section class="card review" aria-labelledby="review">
      <h2 id="review">How you guessed</h2>
      <p>{review.comparison}</p>
      <p>{describeKeyTurn(review, (played) => isolated(show(played)))}</p>
      <table>
        <thead>
          <tr>
            <th>Guess</th>
            <th>Words left</th>
            <th>Chance</th>
            <th>Better</th>
          </tr>
        </thead>
        <tbody>
          {reviewRows(review, (played) => isolated(show(played))).map((row, at) => {
            const turn = review.turns[at - 1];
            const share = Math.log1p(states[at].candidates) / Math.log1p(most);
            return (
              <tr key={row.turn} class={turn && (turn.hit ? "hit" : "miss")}>
                <th scope="row">
                  <span class="turn">{row.turn}</span> {row.guess || "Start"}
                </th>
                <td>
                  <span class="pattern" dir={directionOf(word)}>
                    {show(states[at].pattern)}
                  </span>
                  <div class="left">
                    <div class="bar" style={{ "--share": String(share) }} />
                    {row.candidates}
                  </div>
                </td>
                <td>{row.chance}</td>
                <td>{row.better}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="small">
        Chance is the share of the words left for which your guess was right. Better is the
        likeliest letter, if you chose another.
      </p>
    </section>
  );
}

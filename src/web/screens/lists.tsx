// The challenges, and the proofs that a learner has earned.
import type { JSX } from "preact";
import { Maths, Prose } from "../pictures/text";
import { linkTo } from "../route";
import { useListing } from "../tutor";
import { useTitle } from "./title";

export function ChallengesScreen(): JSX.Element | null {
  useTitle("Challenges");
  const challenges = useListing("challenge");
  if (!challenges) return null;
  return (
    <div class="flow">
      <h1>Challenges</h1>
      <p class="quiet">These have no lesson behind them. Play, guess the secret, and prove it.</p>
      <div class="chapters">
        {[...new Set(challenges.map(({ level }) => level))].map((level) => (
          <section class="card">
            <h2>Level {level}</h2>
            <ul class="path">
              {challenges
                .filter((challenge) => challenge.level === level)
                .map(({ lesson, title, standing }) => (
                  <li>
                    <a href={linkTo("challenge", lesson)}>
                      <span>
                        <b>{title}</b>
                        <small>{standing}</small>
                      </span>
                    </a>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}

export function TheoremsScreen(): JSX.Element | null {
  useTitle("Your theorems");
  const theorems = useListing("theorems");
  if (!theorems) return null;
  return (
    <div class="lesson flow">
      <h1>Your theorems</h1>
      {theorems.length === 0 && (
        <p class="quiet">What you prove in lessons and challenges is kept here.</p>
      )}
      {theorems.map(({ theorem, source, proof, paragraph }) => (
        <section class="card">
          <small>{source}</small>
          <h2>
            <Maths text={theorem} />
          </h2>
          {paragraph && (
            <div class="note">
              <p>
                <Prose text={paragraph} />
              </p>
            </div>
          )}
          <details>
            <summary>Your proof, line by line</summary>
            <pre class="lines">{proof}</pre>
          </details>
        </section>
      ))}
    </div>
  );
}

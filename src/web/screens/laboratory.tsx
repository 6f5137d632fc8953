// The laboratory: any game, with buttons for the commonest commands and a line for all the rest.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../pictures/board";
import { Prose } from "../pictures/text";
import type { ListedGame } from "../reply";
import { linkTo, usePlayer } from "../route";
import { Conversation } from "../talk/conversation";
import { Entry } from "../talk/entry";
import { useTalk } from "../talk/talk";
import type { Talk } from "../talk/talk";
import { useListing } from "../tutor";
import { useTitle } from "./title";

function CommandLine({ talk, start = "" }: { talk: Talk; start?: string }): JSX.Element {
  if (talk.isOpen)
    return (
      <button type="button" class="tool leave" onClick={() => void talk.send("quit")}>
        Back to the command line
      </button>
    );
  return (
    <Entry
      key={start}
      label="Type a command, or help"
      button="Run"
      start={start}
      isCommand
      wantsFocus={start !== "" || talk.cards.length > 0}
      send={(line) => talk.send(line, line)}
    />
  );
}

function GameBench({ game }: { game: ListedGame }): JSX.Element {
  useTitle(game.title);
  const name = `"${game.id}"`;
  const talk = useTalk(`play ${name}`);
  usePlayer(talk.open);
  const [values, setValues] = useState(game.params.map((param) => String(param.default)));
  const [against, setAgainst] = useState("perfect");
  const [side, setSide] = useState("first");
  const [begun, setBegun] = useState("");
  const start = [name, ...game.params.map((param, i) => `${param.name}=${values[i] ?? ""}`)].join(
    " ",
  );
  const sides = game.players.length > 0 ? ` --against ${against} --as ${side}` : "";
  const action = (label: string, line: string, toType = ""): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        setBegun(toType);
        talk.open(line);
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="bench">
      <section class="card panel">
        <a href={linkTo("lab")}>← All games</a>
        <h1>{game.title}</h1>
        <div class="settings">
          {game.params.map((param, i) => (
            <label>
              <var>{param.name}</var> =
              <input
                inputMode="numeric"
                value={values[i]}
                onInput={({ currentTarget }) =>
                  setValues(
                    values.map((old, j) =>
                      i === j ? currentTarget.value.replace(/\s/g, "") : old,
                    ),
                  )
                }
              />
            </label>
          ))}
        </div>
        {game.players.length > 0 && (
          <div class="settings">
            <select
              aria-label="Your side"
              value={side}
              onChange={(event) => setSide(event.currentTarget.value)}
            >
              <option value="first">You go first</option>
              <option value="second">You go second</option>
            </select>
            <select
              aria-label="Opponent"
              value={against}
              onChange={(event) => setAgainst(event.currentTarget.value)}
            >
              <option value="perfect">against the computer</option>
              <option value="random">against random moves</option>
              <option value="human">against a friend</option>
            </select>
          </div>
        )}
        <div class="actions">
          {action("Play", `play ${start}${sides}`)}
          {action(game.players.length > 0 ? "Who wins?" : "Solve it", `solve ${start}`)}
          {action("Draw the tree", `tree ${start}`)}
          {game.params.length > 0 && action("Make a table", `table ${name}`)}
          {action("Random games", `simulate ${start}`)}
          {action("Find the secret", `discover ${start}`)}
          {action("Change a rule", "rule", "rule ")}
          {action("Write a proof", "help prove", "prove ")}
        </div>
      </section>
      <div class="flow">
        <Conversation talk={talk} />
        <CommandLine talk={talk} start={begun} />
      </div>
    </div>
  );
}

function Shelf({ games }: { games: readonly ListedGame[] }): JSX.Element {
  useTitle("Laboratory");
  const talk = useTalk("");
  usePlayer(talk.open);
  return (
    <div class="flow">
      <h1>Laboratory</h1>
      <p class="quiet">Pick a game to play it, change its rules and hunt for its secret.</p>
      <Conversation talk={talk} />
      <CommandLine talk={talk} />
      <ul class="shelf">
        {games.map(({ id, title, rules, players, start }) => (
          <li>
            <a class="card" href={linkTo("lab", id)}>
              <h2>{title}</h2>
              <small>{players.length > 0 ? "For two players" : "A puzzle"}</small>
              {start?.rows[0] && (
                <div aria-hidden="true">
                  <Board row={start.rows[0]} />
                </div>
              )}
              <p>
                <Prose text={rules} />
              </p>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function LaboratoryScreen({ name }: { name: string }): JSX.Element | null {
  const games = useListing("games");
  const game = games?.find(({ id }) => id === name);
  if (!games) return null;
  return game ? <GameBench game={game} /> : <Shelf games={games} />;
}

/** A board that was picked in a lesson's picture. */
export function PlayScreen(): JSX.Element {
  useTitle("Try it");
  const talk = useTalk();
  usePlayer(talk.open);
  return (
    <div class="lesson flow">
      <h1>Try it</h1>
      <Conversation talk={talk} />
      <div class="controls">
        <button type="button" onClick={() => history.back()}>
          ← Back to the lesson
        </button>
      </div>
    </div>
  );
}

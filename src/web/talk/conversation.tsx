// The cards of a conversation. The last one holds whatever can be done next.
import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { DraftPlace } from "../memory";
import { BlockPicture } from "../pictures/block";
import { Film } from "../pictures/film";
import { classes, Prose } from "../pictures/text";
import { download } from "../platform/download";
import { tutor, useStatus } from "../tutor";
import { Controls, Question, Words } from "./answers";
import { Entry } from "./entry";
import { Game } from "./game";
import { ProofEditor } from "./proof";
import type { Talk } from "./talk";
import { lastGame } from "./transcript";
import type { Card, Entry as CardEntry } from "./transcript";

const SHOWN_OF_A_FILE = 2000;

function Entries(props: {
  entries: readonly CardEntry[];
  card: Card;
  talk: Talk | undefined;
}): JSX.Element {
  const { talk } = props;
  function draw(entry: CardEntry): JSX.Element {
    switch (entry.kind) {
      case "said":
        return (
          <p class="said">
            <Prose text={entry.text} />
          </p>
        );
      case "file":
        return (
          <div>
            <pre class="lines">
              {entry.text.slice(0, SHOWN_OF_A_FILE)}
              {entry.text.length > SHOWN_OF_A_FILE && "…"}
            </pre>
            <button type="button" onClick={() => download("oddly.txt", entry.text)}>
              Download this
            </button>
          </div>
        );
      case "game":
        return talk && entry.played && entry === lastGame(props.card) ? (
          <Game
            play={entry}
            offer={talk.unread.length === 0 ? talk.offer.board : undefined}
            isBusy={talk.isBusy}
            send={(line) => void talk.send(line)}
          />
        ) : (
          <Film play={entry} />
        );
      default:
        return <BlockPicture block={entry} />;
    }
  }
  return <>{props.entries.map(draw)}</>;
}

export function Working(): JSX.Element {
  return (
    <p class="working" role="status">
      Working. {useStatus().progress}
      <button type="button" onClick={() => tutor.stop()}>
        Stop
      </button>
    </p>
  );
}

function GoOn({ talk }: { talk: Talk }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button type="button" class="primary go-on" ref={button} onClick={() => talk.goOn()}>
      Continue
    </button>
  );
}

function Actions({ talk }: { talk: Talk }): JSX.Element {
  const { question, board, proof, controls } = talk.offer;
  const isEnding = talk.lesson !== undefined && talk.lesson.here === talk.lesson.steps.length;
  return (
    <>
      {question && <Question question={question} talk={talk} />}
      {!question && !proof && !isEnding && !controls.includes("next") && (
        <Entry
          label={board ? "Or type a move" : "Type here"}
          button="Send"
          wantsFocus={!board}
          send={(line) => talk.send(line, line)}
        />
      )}
      <Controls talk={talk} />
      <Words talk={talk} />
    </>
  );
}

function Heading({ card, talk }: { card: Card; talk: Talk }): JSX.Element | null {
  const steps = talk.lesson?.steps.length ?? 0;
  return card.step !== undefined && card.step < steps ? (
    <h2 class="step">
      Step {card.step + 1} of {steps}
    </h2>
  ) : null;
}

function LastCard(props: { card: Card; talk: Talk; ending: ComponentChildren }): JSX.Element {
  const { card, talk } = props;
  const section = useRef<HTMLElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const isLive = talk.isOpen && talk.unread.length === 0;
  const proof = isLive ? talk.offer.proof : undefined;
  useEffect(() => {
    if (
      !section.current?.contains(document.activeElement) &&
      document.activeElement?.tagName !== "INPUT"
    )
      section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: talk.cards.length > 1 ? "start" : "nearest" });
  }, [talk]);
  useEffect(() => {
    if (card.replies.length > 0) foot.current?.scrollIntoView({ block: "nearest" });
  }, [card.replies]);
  const replies = (
    <div class="flow" role="log">
      <Entries entries={card.replies} card={card} talk={talk} />
    </div>
  );
  return (
    <section
      class={classes("card now", proof && "roomy")}
      ref={section}
      tabIndex={-1}
      aria-busy={talk.isBusy}
    >
      <Heading card={card} talk={talk} />
      <Entries entries={card.opening} card={card} talk={talk} />
      {proof ? (
        <ProofEditor proof={proof} send={(line) => talk.send(line, line)}>
          {replies}
        </ProofEditor>
      ) : (
        replies
      )}
      <div class="flow foot" ref={foot}>
        {talk.isHeld ? (
          <p class="waiting" role="status">
            Wait here. Your teacher will move the class on.
          </p>
        ) : (
          talk.unread.length > 0 && <GoOn talk={talk} />
        )}
        {isLive && <Actions talk={talk} />}
        {talk.unread.length === 0 && props.ending}
      </div>
    </section>
  );
}

/** `children` end the last card, once everything has been read. */
export function Conversation({
  talk,
  children,
}: {
  talk: Talk;
  children?: ComponentChildren;
}): JSX.Element {
  const place = useContext(DraftPlace);
  return (
    <div class="cards">
      {talk.cards.map((card, i) =>
        i === talk.cards.length - 1 ? (
          <DraftPlace.Provider key={`${i} now`} value={`${place} ${card.step ?? ""}`}>
            <LastCard card={card} talk={talk} ending={children} />
          </DraftPlace.Provider>
        ) : (
          <section key={i} class="card">
            <Heading card={card} talk={talk} />
            <Entries entries={[...card.opening, ...card.replies]} card={card} talk={undefined} />
          </section>
        ),
      )}
      {talk.isBusy && <Working />}
    </div>
  );
}

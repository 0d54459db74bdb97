import type { PageCase, PageReply, PageSide } from "@stillgood/core/report/page/data";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf } from "./address.ts";
import { data, textOf } from "./data.ts";
import { Question, Rubrics } from "./question.tsx";
import { Reply } from "./reply.tsx";
import { Sentence } from "./sentence.tsx";

export function OpenCase({ item, listAddress }: { item: PageCase; listAddress: string }): JSX.Element {
  const article = useRef<HTMLElement>(null);
  // The case before it may have been a long one.
  useLayoutEffect(() => {
    const { top } = article.current!.getBoundingClientRect();
    if (top < 0 && location.hash.includes("case=")) article.current!.scrollIntoView();
  }, []);

  const [first, ...others] = item.sides;
  // A case that rose is best seen from one of its old failures, and any other from what usually passed.
  const isRise = Boolean(item.isBetter && !item.isWorse);
  const [before, now] = [
    typical(first!.replies, !isRise),
    typical(
      others.flatMap((side) => side.replies),
      isRise,
    ),
  ];
  return (
    <article ref={article}>
      <a class="back" href={listAddress}>
        ← All cases
      </a>
      <h3>
        <code>{item.id}</code>
        {item.family && <a href={addressOf({ family: item.family })}>{item.family}</a>}
      </h3>
      <Question item={item} />
      <Rubrics rubrics={item.rubrics} />
      <div class="sides">
        {item.sides.map((side, index) => (
          <Side
            side={
              index === 0 && others.length > 0 ? { ...side, replies: commonestFirst(side.replies) } : side
            }
            name={data.sides[index]!}
            other={index === 0 ? now : before}
          />
        ))}
      </div>
    </article>
  );
}

/** For the baseline, whose rare failures matter less than what it usually said. */
function commonestFirst(replies: readonly PageReply[]): PageReply[] {
  return replies.toSorted((a, b) => b.times - a.times);
}

/** The commonest reply that passes, or that does not. Failing that, the commonest of all. */
function typical(replies: readonly PageReply[], passes: boolean): PageReply | undefined {
  const byTimes = commonestFirst(replies);
  return byTimes.find(({ verdict }) => (verdict === "ok") === passes) ?? byTimes[0];
}

interface SideProps {
  side: PageSide;
  name: string;
  /** The reply that its own are marked against. */
  other?: PageReply;
}

function Side({ side, name, other }: SideProps): JSX.Element {
  const counts = Object.entries(side.verdicts).map(([verdict, count]) => `${count} ${verdict}`);
  return (
    <section class="side">
      <h4>
        {name} <span class="faint">{counts.join(", ")}</span>
      </h4>
      {side.replies.map((reply) => (
        <Reply reply={reply} other={other} />
      ))}
      {side.note !== undefined && (
        <p class="faint note">
          <Sentence text={textOf(side.note)} />
        </p>
      )}
    </section>
  );
}

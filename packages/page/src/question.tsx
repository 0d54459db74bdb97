/** What a case asks, and what a reply is held to. */
import type { PageCase, PageRubric } from "@stillgood/core/report/page/data";
import type { JSX } from "preact";
import { data, textOf } from "./data.ts";

export function Question({ item: { input, expected } }: { item: PageCase }): JSX.Element {
  const parts = expected === undefined ? input : [...input, { name: "expected", text: expected }];
  return <Entries entries={parts.map((part) => ({ ...part, text: textOf(part.text) }))} />;
}

export function Rubrics({ rubrics = [] }: { rubrics?: PageRubric[] }): JSX.Element {
  const entries = rubrics.map(({ check, text, not }) => ({
    name: (check === "rubric" ? check : `rubric of ${check}`) + (not ? ", which a reply must not meet" : ""),
    text: textOf(text),
  }));
  return <Entries entries={entries} />;
}

export function Entries({
  entries,
}: {
  entries: { name: string; text: string; image?: number }[];
}): JSX.Element {
  return (
    <dl class="question">
      {entries.map(({ name, text, image }) => (
        <>
          <dt>{name}</dt>
          <dd>{image === undefined ? <pre>{text}</pre> : <img src={data.images[image]} alt={text} />}</dd>
        </>
      ))}
    </dl>
  );
}

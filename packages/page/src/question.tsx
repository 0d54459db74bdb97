import type { PageCase, PageRubric } from "@stillgood/core/report/page/data";
import type { JSX } from "preact";
import { data, textOf } from "./data.ts";

/** What a case asks, and what a reply is held to. */
export function Question({ item, rubrics = [] }: { item: PageCase; rubrics?: PageRubric[] }): JSX.Element {
  const entry = (name: string, text: number, image?: number): JSX.Element => (
    <>
      <dt>{name}</dt>
      <dd>
        {image === undefined ? (
          <pre>{textOf(text)}</pre>
        ) : (
          <img src={data.images[image]} alt={textOf(text)} />
        )}
      </dd>
    </>
  );
  return (
    <dl class="question">
      {item.input.map(({ name, text, image }) => entry(name, text, image))}
      {item.expected !== undefined && entry("expected", item.expected)}
      {rubrics.map(({ check, text, not }) =>
        entry(
          (check === "rubric" ? check : `rubric of ${check}`) + (not ? ", which a reply must not meet" : ""),
          text,
        ),
      )}
    </dl>
  );
}

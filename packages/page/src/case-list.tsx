import type { PageCase } from "@stillgood/core/report/page/data";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf, type View } from "./address.ts";
import { data, textOf } from "./data.ts";

const ROWS_AT_ONCE = 100;

export function CaseList({
  cases,
  open,
  view,
}: {
  cases: PageCase[];
  open?: PageCase;
  view: View;
}): JSX.Element {
  const [pages, setPages] = useState(1);
  const list = useRef<HTMLElement>(null);
  // The rows start near the open case, since ten thousand of them would make every click slow.
  const position = Math.max(0, cases.indexOf(open!));
  const [earlier, setEarlier] = useState(0);
  const page = Math.floor(position / ROWS_AT_ONCE);
  const start = page < pages ? 0 : Math.max(0, page - earlier) * ROWS_AT_ONCE;
  const end = (page < pages ? pages : page + pages) * ROWS_AT_ONCE;

  useLayoutEffect(() => {
    const [box, row] = [list.current!, list.current!.querySelector<HTMLElement>('[aria-current="true"]')];
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(box.scrollTop, lowest));
  }, [open]);

  return (
    <nav class="cases" aria-label="Cases" ref={list}>
      {cases.length === 0 && <p class="faint">No case matches.</p>}
      {start > 0 && <button onClick={() => setEarlier(earlier + 1)}>Show earlier cases</button>}
      {cases.slice(start, end).map((item) => (
        <a
          key={item.id}
          class="case"
          href={addressOf({ ...view, case: item.id })}
          aria-current={item === open}
        >
          <code>{item.id}</code>
          <Figures item={item} />
          <span class="faint asked">{textOf(item.asked)}</span>
        </a>
      ))}
      {end < cases.length && <button onClick={() => setPages(pages + 1)}>Show more cases</button>}
    </nav>
  );
}

function Figures({ item: { sides, isWorse, isBetter, isFailing } }: { item: PageCase }): JSX.Element {
  if (sides.length > 2)
    return (
      <span class="figures variants">
        {sides.map(({ figure, moved }, index) => (
          <span class={moved === "worse" ? "bad" : moved ? "good" : "faint"}>
            {data.sides[index]} {moved && (moved === "worse" ? "▼" : "▲")}
            {figure}
          </span>
        ))}
      </span>
    );
  const [first, ...others] = sides.map(({ figure }) => figure);
  return (
    <span class={`figures ${isWorse ? "bad" : isBetter ? "good" : isFailing ? "unsure" : "faint"}`}>
      {isWorse && "▼ "}
      {isBetter && "▲ "}
      {first}
      {others.length > 0 && ` → ${others[0]}`}
    </span>
  );
}

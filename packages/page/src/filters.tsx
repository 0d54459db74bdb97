import type { JSX } from "preact";
import { addressOf, type Go, type View } from "./address.ts";
import { data } from "./data.ts";
import { isShown, newSides } from "./filter.ts";
import { Sentence } from "./sentence.tsx";

const families = [...new Set(data.cases.flatMap(({ family }) => family ?? []))].sort();
const verdicts = new Set(data.cases.flatMap(newSides).flatMap((side) => Object.keys(side.verdicts)));
const kinds = ["worse", "better", "failing", ...[...verdicts].filter((verdict) => verdict !== "ok").sort()]
  .map((show) => ({ show, count: data.cases.filter((item) => isShown(item, show)).length }))
  .filter(({ count }) => count > 0);

export function Filters({ view, go, count }: { view: View; go: Go; count: number }): JSX.Element {
  const withFilter = (change: View): View => ({ ...view, case: undefined, ...change });
  const choice = (show: string | undefined, text: string): JSX.Element => (
    <a href={addressOf(withFilter({ show }))} class="choice" aria-current={show === view.show}>
      {text}
    </a>
  );
  return (
    <>
      <div class="filters">
        <input
          type="search"
          placeholder="Search inputs and replies"
          aria-label="Search inputs and replies"
          value={view.search ?? ""}
          onInput={({ currentTarget }) =>
            go(withFilter({ search: currentTarget.value }), Boolean(view.search))
          }
        />
        {families.length > 0 && (
          <select
            aria-label="Family"
            value={view.family ?? ""}
            onChange={({ currentTarget }) => go(withFilter({ family: currentTarget.value }))}
          >
            <option value="">Any family</option>
            {families.map((family) => (
              <option value={family}>{family}</option>
            ))}
          </select>
        )}
        {choice(undefined, "all")}
        {kinds.map((kind) =>
          choice(kind.show, `${verdicts.has(kind.show) ? "any " : ""}${kind.show} ${kind.count}`),
        )}
        <span class="faint count" role="status">
          {count} of {data.cases.length} cases
        </span>
      </div>
      {view.group !== undefined && (
        <p class="group">
          <Sentence text={data.groups[view.group]?.title ?? "This page has no such group of cases"} />.{" "}
          <a href={addressOf(withFilter({ group: undefined }))}>Show the others too</a>
        </p>
      )}
    </>
  );
}

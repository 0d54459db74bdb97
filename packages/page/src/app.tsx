import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { addressOf, type Go, useView, type View } from "./address.ts";
import { CaseList } from "./case-list.tsx";
import { casesById, data } from "./data.ts";
import { caseFilter } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { useKeys } from "./keys.ts";
import { Labeller } from "./labeller.tsx";
import { OpenCase } from "./open-case.tsx";

const casesIn = caseFilter(data);

export function App(): JSX.Element {
  const [view, go] = useView();
  return view.label && data.labelling ? (
    <Labeller {...data.labelling} view={view} go={go} />
  ) : (
    <Cases view={view} go={go} />
  );
}

function Cases({ view, go }: { view: View; go: Go }): JSX.Element {
  const { search, show, family, group } = view;
  const cases = useMemo(() => casesIn({ search, show, family, group }), [search, show, family, group]);
  const chosen = view.case === undefined ? undefined : casesById.get(view.case);
  const open = chosen ?? cases[0];
  const step = (by: number) => (): void => {
    const next = cases[cases.indexOf(open!) + by];
    if (next) go({ ...view, case: next.id }, true);
    document.getElementById("app")!.scrollIntoView();
  };
  useKeys({ j: step(1), k: step(-1) });
  return (
    <>
      <div class="heading">
        <h2>Cases</h2>
        {data.labelling && <a href={addressOf({ ...view, label: "1" })}>Label outputs</a>}
      </div>
      <Filters view={view} go={go} count={cases.length} />
      {view.case !== undefined && !chosen && (
        <p class="missing">
          This suite has no case <code>{view.case}</code>.
        </p>
      )}
      <div class={chosen ? "browser has-open-case" : "browser"}>
        <CaseList key={addressOf({ search, show, family, group })} cases={cases} open={open} view={view} />
        {open && <OpenCase key={open.id} item={open} listAddress={addressOf({ ...view, case: undefined })} />}
      </div>
    </>
  );
}

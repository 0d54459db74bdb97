/** One output at a time, with no verdict in sight until the person has given their own. */
import type { Labelling, OutputToLabel } from "@stillgood/core/report/page/data";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addressOf, type Go, type View } from "./address.ts";
import { casesById } from "./data.ts";
import { useKeys } from "./keys.ts";
import { type Label, labelOf, saveLabels, setLabel } from "./labels.ts";
import { Entries, Question, Rubrics } from "./question.tsx";

export function Labeller({
  outputs,
  file,
  folder,
  view,
  go,
}: Labelling & { view: View; go: Go }): JSX.Element {
  // Nobody should label an output that is out of sight.
  useLayoutEffect(() => document.getElementById("app")!.scrollIntoView(), [view.label]);
  const position = Math.min(outputs.length, Math.max(0, (parseInt(view.label!) || 1) - 1));
  const output = outputs[position];
  const labelled = outputs.filter(labelOf);
  const move = (by: number): void => go({ ...view, label: String(Math.max(1, position + 1 + by)) }, true);
  const give = (label?: Label): void => {
    if (!output) return;
    setLabel(output, label);
    move(label ? 1 : 0);
  };
  const buttons: [key: string, name: string, action: () => void, isEnabled: unknown][] = [
    ["p", "Pass", () => give("pass"), output],
    ["f", "Fail", () => give("fail"), output],
    ["u", "Unlabel", () => give(), output && labelOf(output)],
    ["k", "Previous", () => move(-1), position > 0],
    ["j", "Skip", () => move(1), output],
    ["s", "Save", () => saveLabels(outputs, file), labelled.length > 0],
  ];
  useKeys(
    Object.fromEntries(buttons.flatMap(([key, , action, isEnabled]) => (isEnabled ? [[key, action]] : []))),
  );

  const item = output && casesById.get(output.row.id)!;
  const given = output && labelOf(output);
  const judged = labelled.filter((one) => one.judged);
  return (
    <div class="labeller">
      <div class="heading">
        <h2>Label outputs</h2>
        <a href={addressOf({ ...view, label: undefined })}>Back to the cases</a>
      </div>
      <div class="filters">
        {buttons.map(([key, name, action, isEnabled]) => (
          <button onClick={action} disabled={!isEnabled}>
            {name} <kbd>{key}</kbd>
          </button>
        ))}
        <span class="faint count" role="status">
          {labelled.length} of {outputs.length} labelled
        </span>
      </div>
      {item ? (
        <>
          <h3>Output {position + 1}: should it pass?</h3>
          <div class="pair">
            <div>
              <Rubrics rubrics={item.rubrics!.filter(({ check }) => check === output.row.check)} />
              <span class="faint">output</span>
              <pre class="output">{output.row.output}</pre>
            </div>
            <div>
              <Question item={item} />
              <Context row={output.row} />
            </div>
          </div>
          {given && (
            <p>
              You said <b>{given}</b>. {output.judged && `The judge said ${output.judged}.`}
            </p>
          )}
        </>
      ) : (
        <p>
          That was the last output.{" "}
          {judged.length > 0 &&
            `The judge agreed with you on ${judged.filter((one) => one.judged === labelOf(one)).length} of ${judged.length}.`}
        </p>
      )}
      <p class="faint">
        Saving gives you <code>{file}</code>. To audit a judge, name that file in its{" "}
        <code>oracle: {"{ labels: … }"}</code> and run <code>stillgood judge audit</code>. For outputs that
        wait for a person, move it into <code>{folder}</code> and run <code>stillgood compare</code>.
      </p>
    </div>
  );
}

/** What a judge sees beside the output. */
function Context({
  row: { messages = [], toolCalls = [], earlierMetadata = [], metadata },
}: Pick<OutputToLabel, "row">): JSX.Element {
  const entries = [
    ...messages.flatMap(({ role, content }) =>
      role === "tool" || !content ? [] : { name: role, text: content },
    ),
    ...toolCalls.map((call, index) => ({ name: `step ${index + 1}`, text: JSON.stringify(call) })),
    ...earlierMetadata.flatMap((one, index) =>
      one === null ? [] : { name: `metadata of reply ${index + 1}`, text: JSON.stringify(one, null, 2) },
    ),
    ...(metadata === undefined ? [] : [{ name: "metadata", text: JSON.stringify(metadata, null, 2) }]),
  ];
  return <Entries entries={entries} />;
}

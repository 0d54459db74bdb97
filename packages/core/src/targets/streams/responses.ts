/** The events of OpenAI's Responses API. The last one holds the whole response. */
import { valueAt } from "../../common/values.ts";
import { responses } from "../providers/responses.ts";
import { recordsAt, type StreamEvent, textAt, typeOf, valuesAt } from "./events.ts";
import { type Protocol, readModelCalls, splitAfter } from "./protocol.ts";

const isEnd = (event: StreamEvent): boolean => /^response\.(completed|incomplete)$/.test(typeOf(event));

export const responsesStream: Protocol = {
  recognises: (event) =>
    typeOf(event).startsWith("response.") && textAt(event.data, "response.status") !== "",
  bodyOf,
  ownPaths: /^(delta|response\.(status|model|usage|incomplete_details\.reason))$/,
  read(events) {
    const calls = splitAfter(events, isEnd, (event) => typeOf(event).startsWith("response."));
    return readModelCalls(responses, calls.map(bodyOf));
  },
};

function bodyOf(events: readonly StreamEvent[]): unknown {
  const response = valueAt(events.find(isEnd)?.data, "response");
  if (!response || recordsAt(response, "output").length > 0) return response;
  // Some gateways leave the output out of the last event.
  const at = (type: string, path: string): unknown[] =>
    valuesAt(
      events.filter((event) => typeOf(event) === type),
      path,
    );
  const items = at("response.output_item.done", "item");
  const hasMessage = items.some((item) => valueAt(item, "type") === "message");
  const message = {
    type: "message",
    content: at("response.output_text.delta", "delta").map((text) => ({ text })),
  };
  return { ...response, output: hasMessage ? items : [...items, message] };
}

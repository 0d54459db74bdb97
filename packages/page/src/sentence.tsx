import type { JSX } from "preact";

/** One of our own sentences, in which backticks hold a name or a command. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** All that is shown follows from the address, so that links, reload and Back work. */
import { useEffect, useState } from "preact/hooks";

export interface View {
  search?: string;
  /** `worse`, `better`, `failing` or a verdict. */
  show?: string;
  family?: string;
  group?: string;
  /** The id of the open case. */
  case?: string;
  /** The number of the output that is being labelled, from 1. */
  label?: string;
}

export function addressOf(view: View): string {
  const entries = Object.entries(view).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${new URLSearchParams(entries).toString()}`;
}

function currentView(): View {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A step that `replaces` the present one, such as a typed letter, is no stop for the Back button. */
export type Go = (view: View, replaces?: boolean) => void;

export function useView(): [View, Go] {
  const [view, setView] = useState(currentView);
  useEffect(() => {
    const follow = (): void => setView(currentView());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const go: Go = (next, replaces) => {
    history[replaces ? "replaceState" : "pushState"](null, "", addressOf(next));
    setView(next);
  };
  return [view, go];
}

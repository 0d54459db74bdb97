import { useLayoutEffect } from "preact/hooks";

/** Acts on single keys, unless the person is typing or holds a modifier. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const action = actions[event.key.toLowerCase()];
      const isTyping = (event.target as Element).matches("input, select");
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

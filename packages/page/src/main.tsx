/** Runs in the browser. Preact sets every text as text, so no reply can become markup. */
import { render } from "preact";
import { App } from "./app.tsx";
import "./style.css";

const root = document.getElementById("app")!;
render(<App />, root);

// A link in the summary or the matrix changes the list, which may be out of sight.
document.addEventListener("click", ({ target }) => {
  const link = (target as Element).closest('a[href^="#"]');
  if (link && !root.contains(link)) root.scrollIntoView();
});
if (location.hash.length > 1) root.scrollIntoView();

import { render } from "preact";
import { App } from "./page/App";
import "./styles/page.css";
import "./styles/form.css";
import "./styles/answer.css";
import "./styles/pieces.css";
import "./styles/print.css";

render(<App />, document.body);

// A file dropped beside its field would replace the page, and all that was typed.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

// Starts the core, and shows what it says of the course.
import { Tutor } from "./platform/tutor";

const shown = document.body.appendChild(document.createElement("pre"));
const tutor = new Tutor({ onProgress: () => undefined, onStorage: () => undefined });

void tutor.aside(["lessons", "--json"]).then((reply) => {
  shown.textContent = reply.document ?? "";
});

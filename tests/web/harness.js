// A page with no screens, through which the tests drive the platform.
import { Tutor } from "../../src/web/platform/tutor";

const RealWorker = Worker;
window.workers = [];
window.Worker = class extends RealWorker {
  constructor(script) {
    super(script);
    window.workers.push(this);
  }
};
window.heard = { progress: [], storage: [] };
window.tutor = new Tutor({
  onProgress: (things, done) => window.heard.progress.push([things, done]),
  onStorage: (trouble) => window.heard.storage.push(trouble),
});

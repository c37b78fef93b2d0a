import { createBirpc } from 'birpc';
import type { Job } from './job';
import { TooCostly } from './job';
import { readTexts } from './read-files';
import { createRenderer, type Renderer, type RendererOptions } from './renderer';
import type { JobMessage, Parent, Worker } from './renderer-process';
import type { Versions } from './snapshot';

// The renderer's own process, so that it never delays a request, can be killed, and gives its memory back when it ends.

let renderer: Renderer;
const versions: Versions = new Map();
let steps = 0;

const tooCostly = 'takes too much time or memory to prepare. Make it simpler, or export a picture as PNG';

function jobFrom({ id, changed, refused, ...job }: JobMessage): Job & Required<Pick<Job, 'limited'>> {
  for (const [file, version] of changed)
    if (version) versions.set(file, version);
    else versions.delete(file);
  return {
    ...job,
    versions: new Map(versions),
    readDocuments: (files) => parent.readDocuments(id, files),
    fetchMedia: (hashes) => parent.fetchMedia(id, hashes),
    limited(file, work) {
      if (refused.includes(file)) throw new TooCostly(tooCostly);
      const step = ++steps;
      const end = () => void parent.stepEnded(step);
      parent.stepStarted(step, id, file);
      let result: ReturnType<typeof work> | undefined;
      try {
        result = work();
        return result;
      } finally {
        if (result instanceof Promise) result.then(end, end);
        else end();
      }
    },
  };
}

const worker: Worker = {
  open(options: RendererOptions) {
    renderer = createRenderer(options);
  },
  check: (job) => renderer.check(jobFrom(job)),
  commit: (job, commit) => renderer.commit(jobFrom(job), commit),
  preview: (job, address) => renderer.preview(jobFrom(job), address),
  readTexts: (job, texts, found) => readTexts(texts, found, jobFrom(job).limited),
  draw: (name) => renderer.draw(name),
};

const parent = createBirpc<Parent, Worker>(worker, {
  post: (message) => process.send?.(message),
  on: (listener) => process.on('message', listener),
  // An error's message is not one of its own fields, so JSON would leave it out.
  serialize: (message) => (message.e ? { ...message, e: { ...message.e, message: message.e.message } } : message),
  eventNames: ['stepStarted', 'stepEnded'],
  timeout: -1,
});

// `exit` would wait for a picture that is being drawn, however long that takes.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
// Ctrl+C and a supervisor's stop reach the whole group. The server ends this process when it has finished with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

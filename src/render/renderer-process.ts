import { once } from 'node:events';
import { createBirpc } from 'birpc';
import { LRUCache } from 'lru-cache';
import type { Fault } from '../content/fault';
import { hashOf } from './file-cache';
import type { Job } from './job';
import type { Previewed } from './preview';
import type { ReadTexts } from './read-files';
import type { Commit, Renderer, RendererOptions } from './renderer';
import { startProgram } from './run-program';
import type { Versions } from './snapshot';

/** A job as it is sent. It holds only the versions that differ from the last job's. */
export interface JobMessage extends Pick<Job, 'now' | 'mediaFolders' | 'inBackground'> {
  id: number;
  changed: [file: string, version: string | null][];
  /** The files that have exceeded the limits, and must not be tried again. */
  refused: string[];
}

export interface Worker {
  open(options: RendererOptions): void;
  check(job: JobMessage): Promise<Fault[]>;
  commit(job: JobMessage, commit: Commit): Promise<Fault[]>;
  preview(job: JobMessage, address: string): Promise<Previewed>;
  draw(name: string): Promise<string>;
  readTexts(job: JobMessage, texts: Record<string, string>, found: Fault[]): ReadTexts;
}

export interface Parent {
  readDocuments(job: number, files: string[]): Promise<string[]>;
  fetchMedia(job: number, hashes: string[]): Promise<void>;
  stepStarted(step: number, job: number, file: string): void;
  stepEnded(step: number): void;
}

/** The time that one document or picture may take. An article at every limit takes under a second. */
export const fileLimitMs = 8000;
export const idleMs = 60_000;
const maxHeapMb = 1024;
const maxStarts = 4;

class Stopped extends Error {}

function difference(before: Versions, after: Versions): JobMessage['changed'] {
  const changed: JobMessage['changed'] = [];
  for (const [file, version] of after) if (before.get(file) !== version) changed.push([file, version]);
  for (const file of before.keys()) if (!after.has(file)) changed.push([file, null]);
  return changed;
}

/** Starts one process. `onTooCostly` gets the file that it was working on when it ran out of time or memory. */
function start(build: string, options: RendererOptions, onTooCostly: (job: Job, file: string) => void) {
  const { child, stopped } = startProgram(build, 'renderer', [`--max-old-space-size=${maxHeapMb}`]);
  const jobs = new Map<number, Job>();
  const steps = new Map<number, { blame(): void; timer: NodeJS.Timeout }>();
  let [sent, lastId]: [Versions, number] = [new Map(), 0];

  const parent: Parent = {
    readDocuments: (id, files) => (jobs.get(id) as Job).readDocuments(files),
    fetchMedia: (id, hashes) => (jobs.get(id) as Job).fetchMedia(hashes),
    stepStarted(step, id, file) {
      const job = jobs.get(id);
      const blame = () => job && onTooCostly(job, file);
      function kill() {
        if (!steps.has(step)) return;
        blame();
        child.kill('SIGKILL');
      }
      // It waits one more turn, because if this process stalled, the step's end may already have arrived.
      steps.set(step, { blame, timer: setTimeout(() => setImmediate(kill), fileLimitMs) });
    },
    stepEnded(step) {
      clearTimeout(steps.get(step)?.timer);
      steps.delete(step);
    },
  };
  const worker = createBirpc<Worker, Parent>(parent, {
    // A message to a process that has died is dropped. The call is then made again, in a new process.
    post: (message) => child.send(message, () => {}),
    on: (listener) => child.on('message', listener),
    serialize: (message) => (message.e ? { ...message, e: { ...message.e, message: message.e.message } } : message),
    deserialize: (message) => (message.e ? { ...message, e: Object.assign(new Error(), message.e) } : message),
    eventNames: ['open'],
    timeout: -1,
  });
  stopped.then((cause) => {
    // V8 aborts when its heap is full.
    if (cause.killed === 'SIGABRT') [...steps.values()].at(-1)?.blame();
    for (const step of steps.keys()) parent.stepEnded(step);
    worker.$close(new Stopped(cause.message, { cause }));
  });
  worker.open(options);

  async function send<Result>(job: Job, refused: string[], call: (message: JobMessage) => Promise<Result>) {
    const { versions, now, mediaFolders, inBackground } = job;
    const [id, changed] = [++lastId, difference(sent, versions)];
    sent = versions;
    jobs.set(id, job);
    return call({ id, changed, now, mediaFolders, inBackground, refused }).finally(() => jobs.delete(id));
  }
  return { child, stopped, worker, send };
}

type Running = ReturnType<typeof start>;

/** A renderer in a process of its own. It starts when it is needed, leaves when idle, and is replaced if it dies. */
export function rendererProcess(build: string, options: RendererOptions) {
  // Forgotten after a while, in case it was the machine that was slow.
  const tooCostly = new LRUCache<string, string>({ max: 100, ttl: 5 * 60_000 });
  let running: Running | undefined;
  let [calls, isClosed] = [0, false];

  async function stop(): Promise<void> {
    const child = running?.child;
    running = undefined;
    child?.ref();
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
  const idle = setTimeout(() => calls || stop(), idleMs).unref();

  /** A command may end while its renderer is idle, but not while it waits for it. */
  function count(change: number) {
    calls += change;
    for (const handle of [running?.child, running?.child.channel]) handle?.[calls ? 'ref' : 'unref']();
    idle.refresh();
  }

  async function call<Result>(work: (running: Running) => Promise<Result>): Promise<Result> {
    for (let deaths = 1; ; deaths++) {
      if (isClosed) throw new Error('The server is stopping.');
      running ??= start(build, options, ({ versions }, file) => tooCostly.set(`${file} ${versions.get(file)}`, file));
      const [used, known] = [running, tooCostly.size];
      count(1);
      try {
        if (used.worker.$closed) throw new Stopped();
        return await work(used);
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        if (running === used) running = undefined;
        // A death that has named its cause is progress, so it is not counted.
        if (tooCostly.size > known) deaths--;
        if (deaths >= maxStarts) throw error.cause;
      } finally {
        count(-1);
      }
    }
  }

  const refusedIn = ({ versions }: Job) =>
    [...tooCostly.entries()].flatMap(([key, file]) => (key === `${file} ${versions.get(file)}` ? file : []));
  const run = <Result>(job: Job, ask: (worker: Running['worker'], message: JobMessage) => Promise<Result>) =>
    call(({ worker, send }) => send(job, refusedIn(job), (message) => ask(worker, message)));

  const renderer: Renderer = {
    check: (job) => run(job, (worker, message) => worker.check(message)),
    commit: (job, commit) => run(job, (worker, message) => worker.commit(message, commit)),
    preview: (job, address) => run(job, (worker, message) => worker.preview(message, address)),
    draw: (name) => call(({ worker }) => worker.draw(name)),
  };
  return {
    ...renderer,
    /** Reads an import's files there too, because a hostile file can take seconds to parse. */
    readTexts(job: Job, texts: Record<string, string>, found: Fault[] = []) {
      const versions = new Map(job.versions);
      for (const [file, text] of Object.entries(texts)) versions.set(file, hashOf(text));
      return run({ ...job, versions }, (worker, message) => worker.readTexts(message, texts, found));
    },
    /** Starts the process ahead of its first job. */
    start: () => call(async () => {}),
    /** Puts off its leaving, and says whether it is there. */
    keepWarm: () => Boolean(idle.refresh() && running),
    isClosed: () => isClosed,
    close() {
      isClosed = true;
      clearTimeout(idle);
      return stop();
    },
  };
}

export type RendererProcess = ReturnType<typeof rendererProcess>;

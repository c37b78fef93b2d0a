let unfinished: Promise<unknown> = Promise.resolve();

/** Makes `reloadWhenDone` wait for this work, such as the last save of a document that has just been closed. */
export function finishBeforeReload(work: Promise<unknown>) {
  unfinished = Promise.allSettled([unfinished, work]);
}

export const reloadWhenDone = () => unfinished.then(() => location.reload());

/**
 * Makes sure that `work` never overlaps itself. Whoever calls during a run shares the next run, so each caller gets a
 * result that was begun after their call.
 */
export function coalesced<Input, Result>(work: (input: Input) => Promise<Result>) {
  let current: Promise<Result> | undefined;
  let next: Promise<Result> | undefined;
  return function run(input: Input): Promise<Result> {
    if (!current) {
      current = work(input).finally(() => {
        current = undefined;
      });
      return current;
    }
    const start = () => {
      next = undefined;
      return run(input);
    };
    next ??= current.then(start, start);
    return next;
  };
}

/** Long work that can be put down and taken up again. It yields how much of it is done, from 0 to 1. */
export type Work<Result> = Generator<number, Result>;

export function allAtOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Does one small part of some larger work, which meanwhile stands at `done`. */
export function* standingAt<Result>(done: number, part: Work<Result>): Work<Result> {
  for (let step = part.next(); ; step = part.next()) {
    if (step.done) return step.value;
    yield done;
  }
}

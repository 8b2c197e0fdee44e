// The ways in which evaluating a class ends without a value. No message holds the value of a variable.

/** Cluster API would fail here too. */
export class RenderFailure extends Error {}

/** Cluster API may well succeed, but its result cannot be told here. */
export class CannotEvaluate extends Error {}

/** The evaluation was cut short, because it takes too long or its result is too large. */
export class OverLimit extends CannotEvaluate {}

export function fail(message: string): never {
  throw new RenderFailure(message);
}

export function cannotEvaluate(message: string): never {
  throw new CannotEvaluate(message);
}

import { isChange, type Plan } from './plan';

/** A change stays the same when an unrelated edit only moves the resourceVersion. */
const changesOf = ({ steps }: Plan): string[] =>
  steps
    .filter(isChange)
    .map(({ target, write, changes }) =>
      JSON.stringify([target.namespace, target.name, target.uid, write.verb, changes]),
    );

const consequencesOf = ({ cluster, title, consequences }: Plan): string =>
  JSON.stringify([cluster, title, consequences]);

/** What the user has agreed to. */
export class Consent {
  private readonly agreed = new Set<string>();

  give(plan: Plan): void {
    for (const item of [...changesOf(plan), consequencesOf(plan)]) this.agreed.add(item);
  }

  /** Enough for the rest of a plan that has begun. */
  coversChanges(plan: Plan): boolean {
    return changesOf(plan).every((change) => this.agreed.has(change));
  }

  covers(plan: Plan): boolean {
    return this.coversChanges(plan) && this.agreed.has(consequencesOf(plan));
  }
}

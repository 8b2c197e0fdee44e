import type { Code } from '../catalog/codes';
import type { Check, Context, Draft, Input } from '../checks/check';
import { compareText, present, unique } from '../common/collections';
import { qualifiedResource } from '../snapshot/kinds';
import type { Gap } from '../snapshot/snapshot';
import type { Unchecked } from './types';

/** Runs checks, and keeps the account of what they could not see. */
export class Runner {
  private readonly entries = new Map<string, Unchecked>();

  constructor(readonly context: Context) {}

  run<Subject>(checks: Check<Subject>[], subject: Subject, namespace: string | undefined): Draft[] {
    const { model } = this.context;
    const gapsIn = (inputs: Input[] = []) =>
      present(
        inputs.map((input) =>
          'namespace' in input ? model.snapshot.gap(input.kind, input.namespace) : model.snapshot.gap(input, namespace),
        ),
      );
    return checks
      .filter((check) => check.applies?.(subject, model) ?? true)
      .flatMap((check) => {
        const blocking = gapsIn(check.needs?.(subject, model));
        for (const gap of [...blocking, ...gapsIn(check.uses?.(subject, model))]) this.noteGap(gap, check.codes);
        return blocking.length ? [] : check.run(subject, this.context);
      });
  }

  noteGap({ kind, reason, message }: Gap, codes: Code[]): void {
    const permission = reason === 'forbidden' ? `list ${qualifiedResource(kind)}` : undefined;
    this.note({
      resource: kind.resource,
      reason,
      codes,
      permission,
      message: reason === 'failed' ? message : undefined,
    });
  }

  note(entry: Unchecked): void {
    const key = `${entry.resource} ${entry.reason}`;
    const known = this.entries.get(key);
    if (known) known.codes = unique([...known.codes, ...entry.codes]);
    else this.entries.set(key, { ...entry });
  }

  unchecked(): Unchecked[] {
    return [...this.entries.values()].sort((a, b) => compareText(a.resource, b.resource));
  }
}

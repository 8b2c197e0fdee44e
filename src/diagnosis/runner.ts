import type { Unchecked } from '../contract/common';
import { codesNeeding, FINDINGS, type Code } from '../findings';
import type { Check, Context, Input, Subjects } from '../findings/check';
import type { FindingDraft } from '../findings/finding';
import { qualifiedResource } from '../inventory/kinds';
import type { Gap } from '../inventory/snapshot';
import type { AssessedCluster } from '../model/model';
import type { Unread } from '../model/unread';
import { compareText, groupBy, present } from '../util/collections';
import type { Finding } from './causes';

export const codesAt = (...stages: (keyof Subjects)[]): Code[] =>
  FINDINGS.filter(({ checks }) => stages.some((stage) => checks[stage])).map(({ code }) => code);

const SPECS_BY_STAGE = groupBy(
  FINDINGS.flatMap((spec) => Object.keys(spec.checks).map((stage) => ({ stage, spec }))),
  ({ stage }) => stage,
);

/** Runs the checks, and keeps the account of what they could not see. */
export class Runner {
  private readonly entries = new Map<string, Unchecked>();
  private readonly ids = new Set<string>();

  constructor(
    readonly context: Context,
    earlier?: { unchecked: Unchecked[]; findings: Finding[] },
  ) {
    for (const entry of earlier?.unchecked ?? []) this.note(entry);
    for (const { id } of earlier?.findings ?? []) this.ids.add(id);
  }

  run<Stage extends keyof Subjects>(stage: Stage, subject: Subjects[Stage], cluster?: AssessedCluster): Finding[] {
    const { model } = this.context;
    const namespace = cluster?.namespace ?? model.scope.namespace;
    const findings: Finding[] = [];
    for (const { spec } of SPECS_BY_STAGE.get(stage) ?? []) {
      const check: Check<Subjects[Stage], string> | undefined = spec.checks[stage];
      if (!check || check.applies?.(subject, model) === false) continue;
      const { code } = spec;
      this.noteMissing(check.optional?.(subject, model), namespace, code);
      if (this.noteMissing(check.requires?.(subject, model), namespace, code)) continue;
      for (const answer of check.run(subject, this.context)) {
        if ('cannotTell' in answer) this.note({ ...answer.cannotTell, codes: [code] });
        else findings.push({ ...answer, id: this.idFor(code, answer, cluster), code, spec, cluster });
      }
    }
    return findings;
  }

  noteGap({ kind, reason, message, cluster }: Gap, codes: Code[]): void {
    this.note({
      resource: kind.resource,
      reason,
      codes,
      permission: reason === 'forbidden' ? `list ${qualifiedResource(kind)}` : undefined,
      message: reason === 'failed' ? message : undefined,
      cluster,
    });
  }

  noteUnread(cluster: string, unread: Unread[]): void {
    for (const { source, problem } of unread) {
      this.note({ resource: source.resource, ...problem, codes: codesNeeding(source), cluster });
    }
  }

  note(entry: Unchecked): void {
    const key = [entry.resource, entry.reason, entry.cluster, entry.message].join('\n');
    const known = this.entries.get(key);
    if (!known) this.entries.set(key, { ...entry, codes: [...entry.codes] });
    else for (const code of entry.codes) if (!known.codes.includes(code)) known.codes.push(code);
  }

  unchecked(): Unchecked[] {
    return [...this.entries.values()].sort((a, b) => compareText(a.resource, b.resource));
  }

  private idFor(code: Code, { object }: FindingDraft<string>, cluster: AssessedCluster | undefined): string {
    const base = present([code, cluster?.key ?? object.namespace, object.kind, object.name]).join(':');
    let id = base;
    for (let n = 2; this.ids.has(id); n++) id = `${base}:${n}`;
    this.ids.add(id);
    return id;
  }

  /** Says whether any of the inputs is missing. */
  private noteMissing(inputs: Input[] | undefined, namespace: string | undefined, code: Code): boolean {
    let isMissing = false;
    for (const input of inputs ?? []) {
      const gap = this.gapOf(input, namespace);
      if (gap) this.noteGap(gap, [code]);
      isMissing ||= gap !== undefined;
    }
    return isMissing;
  }

  private gapOf(input: Input, namespace: string | undefined): Gap | undefined {
    const { snapshot } = this.context.model;
    if ('group' in input) return snapshot.gap(input, namespace);
    return 'workload' in input ? input.workload.gap(input.kind) : snapshot.gap(input.kind, input.namespace);
  }
}

import { ANNOTATION } from '../inventory/keys';
import { nameOf, type KubeObject } from '../inventory/object';
import type { Model } from '../model/model';
import { groupBy } from '../util/collections';
import { isNamedIn, type Finding } from './causes';

const ignoredBy = (object: KubeObject) => object.metadata.annotations[ANNOTATION.ignore]?.split(/[\s,]+/) ?? [];

/** Tells whether `--ignore`, or an annotation on the finding's Cluster or ClusterStack, names a finding. */
export function ignoring(model: Model, ignore: string[]): (finding: Finding) => boolean {
  const stacks = groupBy(model.stacks, ({ object }) => object.metadata.namespace);

  function stacksOf({ object: ref, evidence }: Finding): KubeObject[] {
    const named = [ref, ...evidence.map((item) => item.object)];
    const isNamed = (object: KubeObject) =>
      named.some(({ kind, name }) => kind === object.kind && name === nameOf(object));
    return (stacks.get(ref.namespace ?? undefined) ?? [])
      .filter((stack) => isNamed(stack.object) || stack.releases.some(({ object }) => isNamed(object)))
      .map(({ object }) => object);
  }

  return (finding) => {
    const owners = finding.cluster ? [finding.cluster.object] : stacksOf(finding);
    return isNamedIn([...ignore, ...owners.flatMap(ignoredBy)], finding);
  };
}

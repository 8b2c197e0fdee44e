import type { Code } from '../catalog/codes';
import { CLUSTER_CHECKS, PLATFORM_CHECKS, STACK_CHECKS } from '../checks/all';
import type { Draft } from '../checks/check';
import { upgradeStalled } from '../checks/rollout/upgrade-stalled';
import { groupBy, present } from '../common/collections';
import type { Commands } from '../common/shell';
import { isChanging } from '../model/cluster/progress';
import type { AssessedCluster, Model } from '../model/model';
import { PROVIDERS } from '../model/platform/providers';
import { ANNOTATION, KINDS } from '../snapshot/kinds';
import { kindOf, titleOf, type KubeObject } from '../snapshot/object';
import { linkCauses, type Issue } from './causes';
import { Runner } from './runner';
import { isBlind, judge, type Verdict } from './state';

export interface Settings {
  commands: Commands;
  stuckAfter: number;
  ignore: Code[];
}

export interface Diagnosis {
  model: Model;
  verdicts: Verdict[];
  issues: Issue[];
  ignored: Issue[];
  runner: Runner;
}

/** Whether `--ignore`, or an annotation on the finding's Cluster or ClusterStack, names its code. */
export function ignoring(model: Model, settings: Settings): (issue: Issue) => boolean {
  const stacks = groupBy(model.stacks, ({ object }) => object.metadata.namespace);
  const names = (object: KubeObject, code: Code) =>
    object.metadata.annotations[ANNOTATION.ignore]?.split(/[\s,]+/).includes(code) ?? false;
  return ({ code, cluster, object: ref, evidence }) => {
    const concerns = (object: KubeObject) =>
      [ref, ...evidence.map((item) => item.object)].some(
        ({ kind, name }) => kind === object.kind && name === object.metadata.name,
      );
    const owners = cluster
      ? [cluster.object]
      : (stacks.get(ref.namespace ?? undefined) ?? [])
          .filter((stack) => concerns(stack.object) || stack.releases.some(({ object }) => concerns(object)))
          .map(({ object }) => object);
    return settings.ignore.includes(code) || owners.some((owner) => names(owner, code));
  };
}

function noteBlindSpots({ progress, namespace, workers }: AssessedCluster, runner: Runner): void {
  const { snapshot } = runner.context.model;
  const withoutSets = workers.some(({ role }) => role === 'deployment') && snapshot.gap(KINDS.MachineSet, namespace);
  for (const gap of present([...progress.blind, withoutSets])) runner.noteGap(gap, ['upgrade-stalled']);
  for (const object of progress.statusless) {
    const message = `${titleOf(object)} has no status: it is a manifest, or its controller has never seen it`;
    runner.note({ resource: kindOf(object).resource, reason: 'no-status', codes: ['upgrade-stalled'], message });
  }
  for (const message of present(progress.groups.map(({ unverified }) => unverified))) {
    runner.note({ resource: 'nodes', reason: 'unverified', codes: ['kubelet-version-mismatch'], message });
  }
}

/** They may run outside the cluster, or under a name and image that nothing gives away. */
function noteUnfoundProviders(model: Model, runner: Runner): void {
  const unfound = (['core', 'cso'] as const).filter((id) => !model.provider(id)).map((id) => PROVIDERS[id].title);
  if (!unfound.length || !model.snapshot.knows(KINDS.Deployment)) return;
  runner.note({
    resource: KINDS.Deployment.resource,
    reason: 'unverified',
    codes: ['controller-down'],
    message: `no Deployment of ${unfound.join(' or ')} was found`,
  });
}

/** A change that nothing accounts for: no error, no hold, and no wait that is still within its time. */
function isUnexplained(cluster: AssessedCluster, issues: Draft[]): boolean {
  const accounts = ({ severity, holds, since }: Draft) =>
    severity === 'error' || holds === true || (severity === 'info' && since !== undefined);
  return isChanging(cluster) && !isBlind(cluster) && !issues.some(accounts);
}

export function diagnose(model: Model, settings: Settings): Diagnosis {
  const runner = new Runner({ model, ...settings });
  const isIgnored = ignoring(model, settings);
  const ignored: Issue[] = [];
  const heeded = (issues: Issue[]) => {
    ignored.push(...issues.filter(isIgnored));
    return issues.filter((issue) => !isIgnored(issue));
  };

  const clusterGap = model.snapshot.gap(KINDS.Cluster, model.scope.namespace);
  if (clusterGap) {
    runner.noteGap(
      clusterGap,
      CLUSTER_CHECKS.flatMap(({ codes }) => codes),
    );
  }
  noteUnfoundProviders(model, runner);
  const allShared: Issue[] = runner.run([...PLATFORM_CHECKS, ...STACK_CHECKS], model, model.scope.namespace);
  const stopping = groupBy(
    allShared.flatMap((issue) => (issue.stops ?? []).map((cluster) => ({ cluster, issue }))),
    ({ cluster }) => cluster,
  );
  const stoppersOf = (cluster: AssessedCluster) => (stopping.get(cluster) ?? []).map(({ issue }) => issue);

  const ownIssues = model.clusters.map((cluster) => {
    noteBlindSpots(cluster, runner);
    // A manifest without a status shows nothing that could be judged.
    const checks = cluster.progress.statusless.includes(cluster.object) ? [] : CLUSTER_CHECKS;
    const drafts = runner.run(checks, cluster, cluster.namespace);
    const stalled =
      isUnexplained(cluster, [...drafts, ...stoppersOf(cluster)]) && upgradeStalled(cluster, runner.context);
    return { cluster, own: heeded(present([...drafts, stalled]).map((draft) => ({ ...draft, cluster }))) };
  });

  const shared = heeded(allShared);
  const crashers = ownIssues.flatMap(({ own }) =>
    own.filter(({ code, provider }) => code === 'addon-spec-invalid' && provider),
  );
  const widespread = [...crashers, ...shared.filter(({ severity }) => severity === 'error')];
  linkCauses(shared, widespread);
  const verdicts = ownIssues.map(({ cluster, own }) => {
    if (own.length) linkCauses(own, [...own, ...widespread]);
    return judge(cluster, [...own, ...stoppersOf(cluster).filter((issue) => !isIgnored(issue))]);
  });
  return { model, verdicts, issues: [...shared, ...ownIssues.flatMap(({ own }) => own)], ignored, runner };
}

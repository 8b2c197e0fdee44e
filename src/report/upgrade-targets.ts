import type { Report } from '../contract/report';
import type { OpenTargetsReport } from '../contract/upgrade';
import type { Diagnosis } from '../diagnosis/diagnose';
import { KINDS } from '../inventory/kinds';
import { isChanging } from '../model/cluster/progress';
import type { AssessedCluster } from '../model/model';
import { openTargets } from '../model/upgrade/open-targets';
import { EXIT } from '../util/errors';
import type { Commands } from '../util/shell';
import { buildReport } from './build';

export function targetsReport(diagnosis: Diagnosis, commands: Commands): Report {
  const { model } = diagnosis;
  const openFor = (cluster: AssessedCluster): OpenTargetsReport => {
    const targets = openTargets(cluster, model).map(({ className, version, hops, recommended }) => ({
      class: className,
      version: version ?? null,
      hops,
      recommended,
    }));
    const best = targets.find(({ recommended }) => recommended);
    const command = best ? commands.cso(['upgrade', cluster.name, '--to', best.class], cluster.namespace) : null;
    return {
      cluster: cluster.key,
      class: cluster.className ?? null,
      version: cluster.version ?? null,
      isUnderWay: isChanging(cluster),
      targets,
      command,
    };
  };
  const cannotTell = [KINDS.Cluster, KINDS.ClusterStackRelease].some((kind) =>
    model.snapshot.gap(kind, model.scope.namespace),
  );
  const onlyUnchecked = {
    ...diagnosis,
    verdicts: [],
    findings: [],
    ignored: [],
    unchecked: cannotTell ? diagnosis.unchecked : [],
  };
  return buildReport('upgrade', onlyUnchecked, cannotTell ? EXIT.unknown : EXIT.ok, {
    openTargets: cannotTell ? [] : model.clusters.map(openFor),
  });
}

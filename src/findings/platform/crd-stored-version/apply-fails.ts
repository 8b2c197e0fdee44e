import type { Evidence } from '../../../contract/common';
import { list, text } from '../../../inventory/fields';
import { conditionsMentioning } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import { objectsOf, type AssessedCluster, type Model } from '../../../model/model';
import { droppedVersionIn, listedVersions, providerCrds } from '../../../model/platform/stored-versions';
import { present, unique } from '../../../util/collections';
import { listOf } from '../../../util/words';
import type { Context } from '../../check';
import type { FindingDraft } from '../../finding';
import { aboutCrds, oldManagers, type Reason } from './describe';

interface FailedApply {
  group: string;
  version: string;
  evidence: Evidence;
  cluster?: AssessedCluster;
}

function failedApplies({ clusters, releases }: Model): FailedApply[] {
  const inClusters = clusters.flatMap((cluster) =>
    objectsOf(cluster).flatMap((object) =>
      conditions(conditionsMentioning(object, 'invalid group/version')[0]).map((evidence) => ({ evidence, cluster })),
    ),
  );
  const inReleases = releases.flatMap(({ object }) =>
    present(list(object, 'status.resources').map((resource) => text(resource, 'error'))).map((error) => ({
      evidence: fact(object, 'status.resources', error),
    })),
  );
  return [...inClusters, ...inReleases].flatMap((report) => {
    const dropped = droppedVersionIn(report.evidence.value);
    return dropped ? [{ ...report, ...dropped }] : [];
  });
}

/** A controller's error shows it, or else the objects that were read. */
export function describeFailingApplies(context: Context): FindingDraft<Reason> | undefined {
  const { model } = context;
  const all = providerCrds(model.snapshot);
  const found = oldManagers(all, model.snapshot, (version, crd) => !listedVersions(crd).includes(version));
  const failures = failedApplies(model);
  // The error does not name the kind.
  const suspects = all.filter((crd) =>
    failures.some(({ group, version }) => text(crd, 'spec.group') === group && !listedVersions(crd).includes(version)),
  );
  const [first, ...others] = unique([...(found?.crds ?? []), ...suspects]);
  if (!first) return undefined;
  return {
    ...aboutCrds([first, ...others], context),
    severity: 'error',
    reason: 'apply-fails',
    summary: `server-side apply fails on ${found?.objects ?? 'objects'} whose field managers name the dropped API version ${found?.versions ?? listOf(unique(failures.map(({ version }) => version)))}`,
    help: 'Remove those entries from metadata.managedFields. Rewriting the objects does not clear them.',
    evidence: [...failures.slice(0, 2).map(({ evidence }) => evidence), ...(found?.evidence ?? [])],
    affects: unique(present(failures.map(({ cluster }) => cluster))),
  };
}

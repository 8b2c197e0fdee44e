import type { Report } from '../../contract/report';
import { gitPatches } from '../../output/text/proposed-patch';
import { planReport, readPlan, requestFor, type UpgradeOptions } from './planning';

export async function emitPatches(
  cluster: string | undefined,
  target: string,
  options: UpgradeOptions,
): Promise<Report> {
  const request = requestFor(target, options, 'git');
  const planned = await readPlan(cluster, options, request, options.dryRun !== 'client');
  const ready = planned.upgrades.flatMap(({ result, preflight }) =>
    result.status === 'ready' && preflight ? [preflight.proposal] : [],
  );
  process.stdout.write(gitPatches(ready));
  return planReport('upgrade', planned, request);
}

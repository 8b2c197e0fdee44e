import type { ExitCode } from '../../contract/common';
import { doctorExit } from '../../diagnosis/exit-code';
import { summarizeUnchecked } from '../../output/describe';
import { isWanted, REPAIRABLE } from '../../repairs/due';
import { EXIT, usageError, worstExit } from '../../util/errors';
import { listOf } from '../../util/words';
import { fix } from '../../workflows/fix';
import type { FixOptions } from '../definitions/fix';
import { printRepairs, requireSelector } from '../repairing';
import { noteEmptyScope } from '../reporting';
import { connectToCluster, diagnoseLive, theCluster } from '../source';
import { notice } from '../terminal/print';

export function run(cluster: string | undefined, options: FixOptions): Promise<ExitCode> {
  return printRepairs('fix', options, async (open) => {
    const { only = [], keepGoing = false } = options;
    const unknown = only.find((code) => !REPAIRABLE.includes(code));
    if (unknown) {
      throw usageError(`there is no repair for ${unknown}`, `There is one for ${listOf(REPAIRABLE, Infinity)}.`);
    }
    requireSelector(options);
    const { management, scope } = await connectToCluster(cluster, options);
    const session = open(management);
    const diagnosis = await diagnoseLive(management, scope, 'diagnosis');
    const { model } = diagnosis;
    if (cluster) theCluster(model);
    noteEmptyScope(model, 'clusters');
    if (!scope.namespace) notice('This plan covers all namespaces.');
    const { results, left, unsettled } = await fix(diagnosis, { only, keepGoing }, session);

    const unchecked = diagnosis.unchecked.filter(({ codes }) =>
      codes.some((code) => isWanted(only.length ? only : REPAIRABLE, code)),
    );
    for (const sentence of summarizeUnchecked(unchecked)) notice(`Unchecked: ${sentence}.`);
    if (!results.length) notice(`Nothing to repair${left.length ? ' automatically' : unsettled.length ? ' now' : ''}.`);
    const cannotSeeWanted = only.length > 0 && !results.length && unchecked.length > 0;
    // An entry that cannot be read may be an unfinished repair of such a cluster.
    const mayBeUnfinished = unsettled.length > 0 && session.journal.list().problems.length > 0;
    const exitCode = worstExit([
      doctorExit(diagnosis, { failOn: 'never', strict: false }),
      cannotSeeWanted || mayBeUnfinished ? EXIT.unknown : EXIT.ok,
      left.some(({ severity }) => severity === 'error') ? EXIT.problems : EXIT.ok,
    ]);
    return { left, unsettled, exitCode };
  });
}

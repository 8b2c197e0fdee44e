import { doctorExit } from '../../diagnosis/exit-code';
import type { Code } from '../../findings';
import { summarizeUnchecked } from '../../output/describe';
import { fix } from '../../repairs/fix';
import { REPAIRABLE } from '../../repairs/tasks';
import { EXIT, usageError, worstExit, type ExitCode } from '../../util/errors';
import { listOf } from '../../util/words';
import type { WriteOptions } from '../options';
import { printRepairs } from '../repairing';
import { noteEmptyScope } from '../reporting';
import { connect, diagnoseLive, theCluster } from '../source';
import { notice } from '../terminal/print';

export function run(
  cluster: string | undefined,
  options: WriteOptions & { only?: Code[]; keepGoing?: boolean },
): Promise<ExitCode> {
  return printRepairs('fix', options, async (open) => {
    const { only = [], keepGoing = false } = options;
    const unknown = only.find((code) => !REPAIRABLE.includes(code));
    if (unknown) {
      throw usageError(`there is no repair for ${unknown}`, `There is one for ${listOf(REPAIRABLE, Infinity)}.`);
    }
    const { management, scope } = connect(cluster, options);
    const session = open(management);
    const diagnosis = await diagnoseLive(management, scope, 'diagnosis');
    const { model } = diagnosis;
    if (cluster) theCluster(model);
    noteEmptyScope(model, 'clusters');
    const { steps, left } = await fix(diagnosis, { scope, only, keepGoing }, session);

    const unchecked = diagnosis.unchecked.filter(({ codes }) =>
      codes.some((code) => (only.length ? only : REPAIRABLE).includes(code)),
    );
    for (const sentence of summarizeUnchecked(unchecked)) notice(`Unchecked: ${sentence}.`);
    if (!steps.length) notice(`Nothing to repair${left.length ? ' automatically' : ''}.`);
    const blind = doctorExit(diagnosis, { failOn: 'never', strict: false });
    const cannotSeeWanted = only.length > 0 && !steps.length && unchecked.length > 0;
    const remains = left.some(({ severity }) => severity === 'error');
    return {
      left,
      exitCode: worstExit([blind, cannotSeeWanted ? EXIT.unknown : EXIT.ok, remains ? EXIT.problems : EXIT.ok]),
    };
  });
}

import fs from 'node:fs';
import { createBundle } from '../../collect/bundle/create';
import type { Bundle } from '../../collect/bundle/format';
import { LEFT_OUT } from '../../collect/bundle/redact';
import { readLogs } from '../../collect/logs/read';
import { PROVIDER_IDS } from '../../model/platform/providers';
import { toJson } from '../../output/escape';
import { present, unique } from '../../util/collections';
import { EXIT, fileProblem, systemCode, usageError, type ExitCode } from '../../util/errors';
import { writeAtomically } from '../../util/files';
import { compactTime } from '../../util/time';
import { plural } from '../../util/words';
import type { SourceOptions } from '../options';
import { noteEmptyScope } from '../reporting';
import { diagnoseSource } from '../source';
import { notice } from '../terminal/print';

interface BundleOptions extends SourceOptions {
  out?: string;
  force?: boolean;
  logs?: boolean;
}

function save(file: string, content: string, force: boolean): void {
  try {
    // A device or a pipe is written to, not replaced.
    if (force && fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      writeAtomically(fs.realpathSync(file), content);
    } else fs.writeFileSync(file, content, { flag: force ? 'w' : 'wx', mode: 0o600 });
  } catch (error) {
    if (systemCode(error) === 'EEXIST') {
      throw usageError(`${file} exists already`, 'Choose another name with --out, or add --force.');
    }
    throw usageError(`cannot write ${file}: ${fileProblem(error)}`);
  }
}

function account({ coverage, logs = [] }: Bundle): string[] {
  const unread = unique(
    coverage
      .filter(({ outcome }) => outcome === 'forbidden' || outcome === 'failed')
      .map(({ kind }) => kind.split('.')[0]),
  );
  return present([
    'Left out:',
    ...LEFT_OUT.map((what) => `  - ${what}`),
    'Credentials in messages and logs are masked, and IP addresses have stand-ins. Names of objects and hosts are kept.',
    unread.length > 0 && `Could not be read: ${unread.join(', ')}.`,
    ...logs.map(({ pod, error }) => error && `No log of ${pod}: ${error}`),
  ]);
}

export async function run(cluster: string | undefined, options: BundleOptions): Promise<ExitCode> {
  const {
    diagnosis: { model },
    management,
  } = await diagnoseSource(cluster, { ...options, logs: false }, 'diagnosis');
  noteEmptyScope(model, 'clusters');
  const bundle = createBundle(
    model,
    options.logs && management ? await readLogs(management.api, model, PROVIDER_IDS) : undefined,
  );
  const label = (model.scope.name ?? model.scope.namespace ?? 'all').replace(/[^\w.-]/g, '_');
  const file = options.out ?? `cso-bundle-${label}-${compactTime(model.now)}.json`;
  if (file === '-') process.stdout.write(toJson(bundle));
  else save(file, toJson(bundle), options.force ?? false);
  notice(
    `Wrote ${plural(bundle.objects.length, 'object')} of ${plural(model.clusters.length, 'cluster')} to ${file === '-' ? 'stdout' : file}.`,
  );
  for (const line of account(bundle)) notice(line);
  return EXIT.ok;
}

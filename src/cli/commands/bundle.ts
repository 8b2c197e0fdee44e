import fs from 'node:fs';
import { createBundle } from '../../collect/bundle/create';
import type { ExitCode } from '../../contract/common';
import type { Model } from '../../model/model';
import { toJson } from '../../output/escape';
import { present, unique } from '../../util/collections';
import { EXIT, fileProblem, systemCode, usageError } from '../../util/errors';
import { writeAtomically } from '../../util/files';
import { maskSecrets } from '../../util/secrets';
import { compactTime } from '../../util/time';
import { plural } from '../../util/words';
import type { BundleOptions } from '../definitions/bundle';
import { noteEmptyScope } from '../reporting';
import { diagnoseSource } from '../source';
import { notice } from '../terminal/print';

const LEFT_OUT = [
  'Secrets, last-applied annotations and managedFields',
  'environment values and container arguments, except feature gates',
  'bootstrap files, commands and users',
  'values of topology variables, templates, and the specs of infrastructure objects',
  'labels and annotations that the diagnosis does not read',
  'in messages and log lines: rejected values, embedded JSON and Go values, and the user and query of URLs',
];

function save(file: string, content: string, force: boolean): void {
  try {
    // A device or a pipe is written to, not replaced.
    if (force && fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      writeAtomically(fs.realpathSync(file), content);
    } else fs.writeFileSync(file, content, { flag: force ? 'w' : 'wx', mode: 0o600 });
  } catch (error) {
    if (systemCode(error) === 'EEXIST') {
      throw usageError(`${file} already exists`, 'Choose another name with --out, or add --force.');
    }
    throw usageError(`cannot write ${file}: ${fileProblem(error)}`);
  }
}

function describeContents({ clusters, snapshot }: Model): string[] {
  const { coverage, logs = [] } = snapshot.contents;
  const failed = coverage.filter(({ outcome }) => outcome === 'forbidden' || outcome === 'failed');
  const unread = unique(failed.map(({ kind }) => kind.split('.')[0]));
  return present([
    'Left out:',
    ...LEFT_OUT.map((what) => `  - ${what}`),
    'Labelled credentials are masked, and IP addresses are replaced. Names of objects and hosts are kept.',
    unread.length > 0 && `Could not be read: ${unread.join(', ')}.`,
    ...clusters.flatMap(({ key, unread }) =>
      unread.map(({ source, problem }) => `Could not read the ${source.resource} of ${key}: ${problem.message}`),
    ),
    ...logs.map(({ pod, error }) => error && `Could not read the log of ${pod}: ${error}`),
  ]);
}

export async function run(cluster: string | undefined, options: BundleOptions): Promise<ExitCode> {
  // `doctor` reads only the logs that it needs. A bundle takes them all, for whoever looks at it later.
  const { diagnosis } = await diagnoseSource(cluster, { ...options, logs: options.logs ? 'all' : false }, 'diagnosis');
  const { model, findings, ignored } = diagnosis;
  noteEmptyScope(model, 'clusters');
  const bundle = createBundle(model, [...findings, ...ignored]);
  const label = (model.scope.name ?? model.scope.namespace ?? 'all').replace(/[^\w.-]/g, '_');
  const file = options.out ?? `cso-bundle-${label}-${compactTime(model.now)}.json`;
  if (file === '-') process.stdout.write(toJson(bundle));
  else save(file, toJson(bundle), options.force ?? false);
  const what = `${plural(bundle.objects.length, 'object')} of ${plural(model.clusters.length, 'cluster')}`;
  notice(`Wrote ${what} to ${file === '-' ? 'stdout' : file}.`);
  for (const line of describeContents(model)) notice(maskSecrets(line));
  return EXIT.ok;
}

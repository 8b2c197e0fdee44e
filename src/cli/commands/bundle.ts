import fs from 'node:fs';
import { createBundle } from '../../collect/bundle/create';
import type { Bundle } from '../../collect/bundle/format';
import { readLogs } from '../../collect/logs/read';
import { diagnose, type Diagnosis } from '../../diagnosis/diagnose';
import { Snapshot } from '../../inventory/snapshot';
import { buildModel } from '../../model/model';
import { PROVIDER_IDS } from '../../model/platform/providers';
import { toJson } from '../../output/escape';
import { present, unique } from '../../util/collections';
import { EXIT, fileProblem, systemCode, usageError, type ExitCode } from '../../util/errors';
import { writeAtomically } from '../../util/files';
import { compactTime } from '../../util/time';
import { plural } from '../../util/words';
import type { SourceOptions } from '../options';
import { noteEmptyScope } from '../reporting';
import { inspectionFor } from '../settings';
import { diagnoseSource } from '../source';
import { notice } from '../terminal/print';

interface BundleOptions extends SourceOptions {
  out?: string;
  force?: boolean;
  logs?: boolean;
}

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

function describeContents({ coverage, workloads = [], logs = [] }: Bundle): string[] {
  const failed = coverage.filter(({ outcome }) => outcome === 'forbidden' || outcome === 'failed');
  const unread = unique(failed.map(({ kind }) => kind.split('.')[0]));
  return present([
    'Left out:',
    ...LEFT_OUT.map((what) => `  - ${what}`),
    'Labelled credentials are masked, and IP addresses are replaced. Names of objects and hosts are kept.',
    unread.length > 0 && `Could not be read: ${unread.join(', ')}.`,
    ...workloads.map(({ cluster, problem }) => problem && `Could not look inside ${cluster}: ${problem.message}`),
    ...logs.map(({ pod, error }) => error && `Could not read the log of ${pod}: ${error}`),
  ]);
}

/** `doctor` reads only the logs that it needs. A bundle takes them all, for whoever looks at it later. */
async function diagnoseWithLogs(cluster: string | undefined, options: BundleOptions): Promise<Diagnosis> {
  const { diagnosis, management } = await diagnoseSource(cluster, { ...options, logs: false }, 'diagnosis');
  if (!options.logs || !management) return diagnosis;
  const { snapshot, scope } = diagnosis.model;
  const logs = await readLogs(management.api, diagnosis.model, PROVIDER_IDS);
  return diagnose(buildModel(new Snapshot({ ...snapshot.contents, logs }), scope), inspectionFor(options));
}

export async function run(cluster: string | undefined, options: BundleOptions): Promise<ExitCode> {
  const { model, findings, ignored } = await diagnoseWithLogs(cluster, options);
  noteEmptyScope(model, 'clusters');
  const bundle = createBundle(model, [...findings, ...ignored]);
  const label = (model.scope.name ?? model.scope.namespace ?? 'all').replace(/[^\w.-]/g, '_');
  const file = options.out ?? `cso-bundle-${label}-${compactTime(model.now)}.json`;
  if (file === '-') process.stdout.write(toJson(bundle));
  else save(file, toJson(bundle), options.force ?? false);
  const what = `${plural(bundle.objects.length, 'object')} of ${plural(model.clusters.length, 'cluster')}`;
  notice(`Wrote ${what} to ${file === '-' ? 'stdout' : file}.`);
  for (const line of describeContents(bundle)) notice(line);
  return EXIT.ok;
}

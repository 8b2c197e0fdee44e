// The pure part of the plugin, from objects to a report, without a process or a server.
import { propose } from '../../src/checks/preflight/target';
import { Commands } from '../../src/common/shell';
import { buildModel } from '../../src/model/model';
import { buildReport } from '../../src/report/build';
import { diagnose } from '../../src/report/diagnose';
import { doctorExit } from '../../src/report/exit-code';
import { preflightReport } from '../../src/report/preflight';
import { stacksReport } from '../../src/report/stacks';
import { upgradeReport } from '../../src/report/upgrade';
import { kindKey, KINDS } from '../../src/snapshot/kinds';
import { admit, kindOf } from '../../src/snapshot/object';
import { Snapshot } from '../../src/snapshot/snapshot';

export const SETTINGS = {
  commands: new Commands(),
  stuckAfter: 20 * 60_000,
  ignore: [],
  failOn: 'error',
  strict: false,
};

/** As if read from a server that denies the kinds in `forbidden`. */
export function modelOf(w, { forbidden = [], scope = {} } = {}) {
  const objects = w.objects.map((object) => admit(JSON.parse(JSON.stringify(object)))).filter(Boolean);
  const snapshot = new Snapshot({
    objects: objects.filter(({ kind }) => !forbidden.includes(kind)),
    coverage: [...new Set([...Object.values(KINDS), ...objects.map(kindOf)].map(kindKey))].map((kind) => ({
      kind,
      outcome: forbidden.includes(kind.split('.')[0]) ? 'forbidden' : 'listed',
    })),
    source: 'live',
    now: w.now,
    clock: 'now',
    serverVersion: w.serverVersion ?? 'v1.31.0',
    groups: w.all('CustomResourceDefinition').map(({ spec }) => spec?.group),
  });
  return buildModel(snapshot, scope);
}

export const diagnosisOf = (w, options = {}) => diagnose(modelOf(w, options), { ...SETTINGS, ...options });

export function doctor(w, options = {}) {
  const diagnosis = diagnosisOf(w, options);
  return buildReport('doctor', diagnosis, doctorExit(diagnosis, { ...SETTINGS, ...options }));
}

export function upgradeCheck(w, options = {}) {
  return upgradeReport(
    diagnosisOf(w, { scope: { name: 'web' }, ...options }),
    { ...SETTINGS, ...options },
    options.expectVersion,
  );
}

export function preflight(w, target, options = {}) {
  const diagnosis = diagnosisOf(w, options);
  return preflightReport(
    diagnosis,
    propose(diagnosis.model.clusters[0], target, diagnosis.model),
    options.dryRun ?? { outcome: 'accepted' },
    SETTINGS,
  );
}

export const stacks = (w, options = {}) => stacksReport(modelOf(w, options), SETTINGS);

/** The codes that would make a user act: warnings and errors that follow from nothing else. */
export const alarms = ({ findings }) => [
  ...new Set(findings.filter(({ severity, causedBy }) => severity !== 'info' && !causedBy).map(({ code }) => code)),
];

// The pure part of the plugin, from objects to a report, without a process or a server.
import { detailQueries, kindsRead } from '../../src/collect/management/queries';
import { diagnose } from '../../src/diagnosis/diagnose';
import { doctorExit } from '../../src/diagnosis/exit-code';
import { kindKey, KINDS } from '../../src/inventory/kinds';
import { kindOf, toKubeObject } from '../../src/inventory/object';
import { Snapshot } from '../../src/inventory/snapshot';
import { buildModel } from '../../src/model/model';
import { buildReport } from '../../src/report/build';
import { stacksReport } from '../../src/report/stacks';
import { upgradeCheckReport } from '../../src/report/upgrade-check';
import { Commands } from '../../src/util/shell';

export const SETTINGS = {
  commands: new Commands(),
  stuckAfter: 20 * 60_000,
  ignore: [],
  failOn: 'error',
  strict: false,
};

const denying = (contents, kinds) => ({
  ...contents,
  objects: contents.objects.filter(({ kind }) => !kinds.includes(kind)),
  coverage: contents.coverage.map((entry) =>
    kinds.includes(entry.kind.split('.')[0]) ? { ...entry, outcome: 'forbidden' } : entry,
  ),
});

/** Leaves out the kinds that a live read asks for only when a cluster shows trouble, unless it would ask for them. */
function asCollected(whole, scope) {
  const asked = detailQueries(whole, scope).map(({ kind }) => kind);
  const unread = kindsRead('member-in-trouble', 'namespace-in-trouble').filter((kind) => !asked.includes(kind));
  const { objects, coverage } = whole.contents;
  return new Snapshot({
    ...whole.contents,
    objects: objects.filter((object) => !unread.includes(kindOf(object))),
    coverage: coverage.filter(({ kind }) => !unread.map(kindKey).includes(kind)),
  });
}

const admit = (w) => w.objects.map((object) => toKubeObject(JSON.parse(JSON.stringify(object)))).filter(Boolean);

/** For a World that is judged many times and no longer changes: its objects are copied only once. */
export const finished = (w) => Object.assign(w, { admitted: admit(w) });

/** As if read from a server that denies the kinds in `forbidden`. */
export function modelOf(w, { forbidden = [], forbiddenInside = [], scope = {} } = {}) {
  const objects = w.admitted ?? admit(w);
  const snapshot = new Snapshot({
    objects: objects.filter(({ kind }) => !forbidden.includes(kind)),
    coverage: [...new Set([...Object.values(KINDS), ...objects.map(kindOf)].map(kindKey))].map((kind) => ({
      kind,
      outcome: forbidden.includes(kind.split('.')[0]) ? 'forbidden' : 'listed',
    })),
    workloads: w.workloads?.map((contents) => denying(contents, forbiddenInside)),
    logs: w.logs,
    clouds: w.clouds,
    charts: w.charts,
    source: 'live',
    now: w.now,
    clock: 'now',
    serverVersion: w.serverVersion ?? 'v1.31.0',
    groups: w.all('CustomResourceDefinition').map(({ spec }) => spec?.group),
  });
  return buildModel(asCollected(snapshot, scope), scope);
}

export const diagnosisOf = (w, options = {}) => diagnose(modelOf(w, options), { ...SETTINGS, ...options });

export function doctor(w, options = {}) {
  const diagnosis = diagnosisOf(w, options);
  return buildReport('doctor', diagnosis, doctorExit(diagnosis, { ...SETTINGS, ...options }));
}

export function upgradeCheck(w, options = {}) {
  return upgradeCheckReport(diagnosisOf(w, { scope: { name: 'web' }, ...options }), { ...SETTINGS, ...options });
}

export const stacks = (w, options = {}) => stacksReport(modelOf(w, options), SETTINGS);

/** The codes that would make a user act: warnings and errors that follow from nothing else. */
export const alarms = ({ findings }) => [
  ...new Set(findings.filter(({ severity, causedBy }) => severity !== 'info' && !causedBy).map(({ code }) => code)),
];

import { multiStage, request } from '../fixtures/upgrade';
import { inside } from '../fixtures/workload';
import { V1, V2 } from '../fixtures/world';
import { both, fires, IDLE_ERROR, IDLE_WARNING, silent } from './cases';

export const CNI = { apiVersion: 'apps/v1', kind: 'DaemonSet', namespace: 'kube-system', name: 'cni' };
const IMAGE = { field: 'spec.template.spec.containers[cni].image', from: 'example.org/cni:1', to: 'example.org/cni:2' };

export const STALE = { object: CNI, reason: 'stale', fields: [IMAGE] };
export const MISSING = { object: CNI, reason: 'missing', fields: [] };
export const EDITED = { object: CNI, reason: 'edited', fields: [{ ...IMAGE, editedBy: 'kubectl-set' }] };

export const compared =
  (drift, more = {}) =>
  (w) => {
    inside(w);
    const comparison = { className: V1, objects: 3, drift, generated: [], stages: [], onlyAtCreation: [], ...more };
    w.charts = [...(w.charts ?? []), { cluster: 'team-a/web', comparison }];
  };

const absent = (addonVersion) => (w) => {
  w.addon.metadata.resourceVersion = '7';
  inside(w).listed = { addonVersion, absent: [CNI], unread: [] };
};

export const foreseen =
  (...failures) =>
  (w) => {
    w.charts = [...(w.charts ?? []), { cluster: 'team-a/web', target: V2, forecast: { failures } }];
  };

const working = (w) => {
  multiStage(w);
  w.addon.status.ready = false;
};

const downloading = (w) =>
  w.set(w.addon, 'ClusterStackReleaseDownloaded', 'False', { reason: 'ReleaseAssetsNotDownloadedYet', minutes: 0 });

export const CHARTS = [
  fires('addon-drifted', 'the CNI has its old image', compared([STALE]), {
    ...IDLE_ERROR,
    reason: 'stale',
    says: ['DaemonSet cni does not have the content of', 'is example.org/cni:1', 'fix web --charts'],
  }),
  fires('addon-drifted', 'the CNI is gone', compared([MISSING]), { ...IDLE_ERROR, reason: 'missing' }),
  fires('addon-drifted', 'the image was set by hand', compared([EDITED]), {
    ...IDLE_WARNING,
    reason: 'edited',
    says: ['edited by kubectl-set'],
  }),
  fires('addon-drifted', 'the new selector is refused', compared([{ ...STALE, refusal: 'field is immutable' }]), {
    ...IDLE_ERROR,
    says: ['cannot repair this', '"repair":null'],
  }),
  fires('addon-drifted', 'without charts, a listed object is gone', absent('7'), {
    ...IDLE_ERROR,
    reason: 'missing',
    says: ['fix web --workload'],
  }),
  fires('addon-drifted', 'a restarted operator downloads the release again', both(compared([STALE]), downloading), {
    ...IDLE_ERROR,
  }),
  silent('addon-drifted', 'the operator has changed its list since it was read', absent('6')),
  silent('addon-drifted', 'everything matches', compared([])),
  silent('addon-drifted', 'the operator is applying the addon again', both(compared([STALE]), working)),
  silent('addon-drifted', 'the comparison is of the release before', both(compared([STALE]), request), {
    notEvenInfo: true,
  }),
];

const SELECTOR = { reason: 'object-refused', object: CNI, message: 'spec.selector: field is immutable' };
const NAME_TAKEN = { reason: 'name-taken', object: CNI, message: 'the operator takes it for Service cni' };
const to = V2;

export const CHARTS_PREFLIGHT = [
  fires('addon-will-fail', 'the selector changes', foreseen(SELECTOR), {
    to,
    reason: 'object-refused',
    says: ['DaemonSet cni', 'spec.selector'],
  }),
  fires('addon-will-fail', 'a stage fails', foreseen({ reason: 'render-failed', stage: 'csi', message: 'no region' }), {
    to,
    says: [`stage csi of ${V2} does not render: no region`],
  }),
  fires('addon-will-fail', 'a new object would be skipped', foreseen(NAME_TAKEN), { to, reason: 'name-taken' }),
  silent('addon-will-fail', 'upgrade applies the skipped object', foreseen(NAME_TAKEN), { to, startedBy: 'upgrade' }),
  silent('addon-will-fail', 'the charts go through', foreseen(), { to }),
  silent('addon-drifted', 'the upgrade replaces the old content', compared([STALE, EDITED]), { to }),
  fires('addon-drifted', 'no upgrade starts without the CNI', compared([MISSING]), { to }),
].map((item) => ({ ...item, change: both(multiStage, item.change) }));

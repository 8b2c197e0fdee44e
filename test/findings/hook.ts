import { ANNOTATION } from '../../src/inventory/keys';
import { conditionLost, failsWith, HOOK_FAILURE, HOOK_REFUSED } from '../fixtures/faults';
import { addonApplied, multiStage, request, topologyBlocks } from '../fixtures/upgrade';
import { both, fires, HELD, IDLE_WARNING, silent } from './cases';

const GATE = 'before-upgrade.hook.cluster.cluster.x-k8s.io/backup';
const blocks = (options) => both(request, (w) => topologyBlocks(w, options));
const extension = (w) => w.find('ExtensionConfig');
const selecting = (labels) => (w) => {
  extension(w).spec.namespaceSelector = { matchLabels: { hooks: 'on' } };
  w.add({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team-a', labels } });
};

export const HOOK = [
  fires('hook-unreachable', 'the connection is refused', failsWith(HOOK_REFUSED), {
    reason: 'connection',
    says: ['cso-system/cso-hook-server-svc'],
  }),
  fires('hook-unreachable', 'its certificate is refused', failsWith(`${HOOK_REFUSED}: x509: certificate has expired`), {
    reason: 'certificate',
  }),
  silent('hook-unreachable', 'the hook answers with a failure', failsWith(HOOK_FAILURE), {
    instead: ['topology-failed'],
  }),
  silent('hook-unreachable', 'the error is seconds old', failsWith(HOOK_REFUSED, 0.2), { state: 'upgrading' }),

  fires('hook-not-registered', 'the ExtensionConfig is gone', (w) => w.remove(extension(w)), {
    ...IDLE_WARNING,
    reason: 'missing',
  }),
  fires('hook-not-registered', 'it is not discovered', (w) => w.set(extension(w), 'Discovered', 'False'), {
    ...IDLE_WARNING,
    reason: 'not-discovered',
  }),
  fires('hook-not-registered', 'it selects other namespaces', selecting({}), {
    ...IDLE_WARNING,
    reason: 'namespace-not-selected',
    says: ['team-a'],
  }),
  fires(
    'hook-not-registered',
    'a multi-stage upgrade needs it',
    both(multiStage, request, (w) => w.remove(extension(w))),
  ),
  silent('hook-not-registered', 'its selector matches', selecting({ hooks: 'on' })),

  fires('hook-blocking', 'another extension gives a message', blocks({ message: 'backup running; please wait' }), {
    reason: 'extension',
    says: ['backup running; please wait'],
  }),
  fires('hook-blocking', 'another hook blocks', blocks({ hook: 'AfterControlPlaneUpgrade' }), {
    says: ['AfterControlPlaneUpgrade'],
  }),
  fires(
    'hook-blocking',
    'the block outlasts HelmChartApplied',
    both(conditionLost, (w) => addonApplied(w, 25)),
  ),
  fires(
    'hook-blocking',
    'an annotation gates it',
    both((w) => w.annotate(w.cluster, GATE), blocks({ message: `annotation [${GATE}] is set` })),
    { ...HELD, reason: 'annotation', says: [GATE] },
  ),
  fires(
    'hook-blocking',
    "the plugin's own gate was left behind",
    both(
      (w) => w.annotate(w.cluster, ANNOTATION.ownGate),
      blocks({ message: `annotation [${ANNOTATION.ownGate}] is set` }),
    ),
    { ...HELD, reason: 'own-gate', says: ['still holds the upgrade'] },
  ),
  silent('hook-blocking', 'the other extension has only begun', blocks({ message: 'backup running', minutes: 5 }), {
    state: 'upgrading',
  }),
  silent('hook-blocking', 'HelmChartApplied has just come back', both(conditionLost, addonApplied), {
    state: 'upgrading',
  }),
  silent('hook-blocking', 'the annotation is set, with no upgrade', (w) => w.annotate(w.cluster, GATE), {
    state: 'settled',
  }),
];

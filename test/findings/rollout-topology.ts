import { POLICY_ERROR } from '../fixtures/chain';
import { logs } from '../fixtures/cloud';
import { failsWith, HOOK_FAILURE, notFoundBy, STALE_NAME } from '../fixtures/faults';
import {
  addMachine,
  controlPlaneRolling,
  replaceOne,
  request,
  topologyFails,
  workersRolling,
} from '../fixtures/upgrade';
import { OLD, V1, V2 } from '../fixtures/world';
import { both, fires, silent } from './cases';

const CODE = 'topology-failed';
const IMMUTABLE =
  'admission webhook "validation.openstackcluster" denied the request: spec: Forbidden: cannot be modified';
const EMPTY_FILE =
  'dry-run failed: KubeadmControlPlane.controlplane.cluster.x-k8s.io "web" is invalid: spec.kubeadmConfigSpec.files[3].content: Required value';
const PLAN_ENDS_EARLY =
  'invalid ControlPlane upgrade plan: control plane upgrade plan must end with version v1.31.6, ends with v1.31.2 instead';

function addPatches(w) {
  const patch = (name, kind, path, variable) => ({
    name,
    definitions: [
      {
        selector: { kind },
        jsonPatches: [{ op: 'add', path: `/spec/template/spec/${path}`, valueFrom: { variable } }],
      },
    ],
  });
  w.find('ClusterClass', w.className).spec.patches = [
    patch('audit', 'KubeadmControlPlaneTemplate', 'kubeadmConfigSpec/clusterConfiguration', 'audit'),
    patch('proxy', 'KubeadmControlPlaneTemplate', 'kubeadmConfigSpec/files/-', 'proxy.file'),
    patch('workerFiles', 'KubeadmConfigTemplate', 'kubeadmConfigSpec/files/-', 'files'),
  ];
}

const listingVersions = (core) => (w) => {
  w.find('ClusterClass', w.className).spec.kubernetesVersions = ['v1.31.2', 'v1.31.6'];
  w.setImage('capi', core);
};

const setBack =
  (stage, minutes = 3) =>
  (w) => {
    controlPlaneRolling(w, 5);
    addMachine(w, w.controlPlane, stage, 5);
    request(w, V1, OLD);
    topologyFails(
      w,
      'invalid ControlPlane upgrade plan: item 0; version v1.31.2 must be greater than v1.31.6',
      minutes,
    );
  };
const FROM_1_12 = { flavours: ['v1beta2'] };

export const TOPOLOGY = [
  fires(CODE, 'CAPO refuses a change', failsWith(IMMUTABLE), {
    reason: 'immutable-field',
    says: ['cannot be modified', 'cannot be lowered'],
  }),
  fires(
    CODE,
    'a policy denies a template, and its message says "immutable"',
    failsWith(
      `openstackmachinetemplates.infrastructure.cluster.x-k8s.io "web" is forbidden: ValidatingAdmissionPolicy 'flavors' with binding 'all' denied request: flavors are immutable`,
    ),
    { says: ['ValidatingAdmissionPolicy flavors in the management cluster', 'wake Cluster API'] },
  ),
  fires(CODE, 'a patch writes an invalid field', both(failsWith(EMPTY_FILE), addPatches), {
    reason: 'invalid-field',
    says: ['files[3].content', "the class's patch proxy (from variable proxy)."],
  }),
  fires(
    CODE,
    'a patch cannot be rendered',
    both(failsWith('failed to generate patches for patch "audit": failed to render template'), addPatches),
    {
      reason: 'patch-failed',
      says: ['patch audit (from variable audit)'],
    },
  ),
  fires(
    CODE,
    'a template is gone',
    failsWith('error reading the ClusterClass: failed to get infrastructure cluster template'),
    { reason: 'class-not-ready' },
  ),
  fires(
    CODE,
    "only the log has the class's own error",
    both(failsWith('ClusterClass is not successfully reconciled: status.observedGeneration must be 2, but is 1'), (w) =>
      logs(w, 'core', w.find('ClusterClass', V2), POLICY_ERROR('kubeadmconfigtemplates', 'worker')),
    ),
    { reason: 'class-not-ready', says: ['ValidatingAdmissionPolicy', 'kubectl annotate clusterclasses'] },
  ),
  fires(CODE, 'the webhook has been deleted since', failsWith(notFoundBy(STALE_NAME)), {
    reason: 'cause-gone',
    says: ['kubectl cso fix web -n team-a'],
  }),
  fires(
    CODE,
    "the hook's message is in the log",
    both(failsWith(HOOK_FAILURE), (w) =>
      logs(w, 'core', w.cluster, 'got failure response with message backup is missing'),
    ),
    {
      reason: 'hook-failed',
      says: ['answers with a failure: backup is missing'],
    },
  ),
  fires(CODE, "the hook's message is in the condition", failsWith(`${HOOK_FAILURE} with message: backup is missing`), {
    says: ['answers with a failure: backup is missing'],
  }),
  fires(CODE, 'Cluster API has the bug in its plan', both(failsWith(PLAN_ENDS_EARLY), listingVersions('v1.12.3')), {
    ...FROM_1_12,
    reason: 'upgrade-plan-bug',
    says: ['1.12.4'],
  }),
  fires(CODE, 'the plan is wrong without that bug', both(failsWith(PLAN_ENDS_EARLY), listingVersions('v1.12.4')), {
    ...FROM_1_12,
    reason: 'upgrade-plan-invalid',
  }),
  fires(CODE, 'the Cluster was set back before a Machine joined', setBack('joining'), {
    ...FROM_1_12,
    reason: 'version-set-back',
    says: ['kubectl cso abort-upgrade web -n team-a'],
  }),
  fires(CODE, 'an abort was interrupted seconds ago', setBack('joining', 0.1), {
    ...FROM_1_12,
    says: ['kubectl cso abort-upgrade web -n team-a'],
  }),
  fires(CODE, 'the Cluster was set back after a Machine joined', setBack('ready'), {
    ...FROM_1_12,
    says: ['There is no way back', 'Set the Cluster to v1.31.6'],
  }),
  fires(CODE, 'the error is of no known kind', failsWith('the moon is in the way'), {
    says: ['cannot apply the topology: the moon is in the way'],
  }),
  silent(
    CODE,
    'one conflict in an hour of rolling',
    both(
      (w) => workersRolling(w, 60),
      (w) => replaceOne(w, w.deployment, 0.2),
      failsWith('the object has been modified', 60),
    ),
  ),
];

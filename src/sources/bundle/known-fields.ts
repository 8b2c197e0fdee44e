// All that a bundle may hold. A field that is not named here is left out, so a new secret is safe by default.
// A path runs through lists, and ends in a plain value or a list of them. `a.{b,c}` stands for `a.b` and `a.c`.
// A last step `?` keeps only the fact that the field is set, and `*` only the keys of a map.

const CONDITION = '{type,status,reason,severity,message,lastTransitionTime,observedGeneration}';
const REF = '{apiVersion,apiGroup,kind,name,namespace}';
const COUNTERS = '{replicas,readyReplicas,availableReplicas,upToDateReplicas,updatedReplicas,unavailableReplicas}';
const SELECTOR = 'matchExpressions.{key,operator,values}';
const CLIENT = 'clientConfig.{url,caBundle,service.{namespace,name,path,port}}';
const VARIABLE = '{name,required,schema.openAPIV3Schema.{type,default.?}}';
const MACHINE = `{clusterName,version,infrastructureRef.${REF},bootstrap.configRef.${REF},nodeDrainTimeout,nodeVolumeDetachTimeout,deletion.{nodeDrainTimeoutSeconds,nodeVolumeDetachTimeoutSeconds}}`;
const TEMPLATE = `{ref,templateRef}.${REF}`;

/** What every kind keeps, which is Cluster API's contract for providers that the plugin does not know. */
export const COMMON_FIELDS = [
  '{apiVersion,kind}',
  'metadata.{name,namespace,uid,resourceVersion,generation,creationTimestamp,deletionTimestamp,finalizers,ownerReferences.{kind,name}}',
  'spec.{clusterName,version,replicas,paused}',
  `status.{conditions,v1beta2.conditions,deprecated.v1beta1.conditions}.${CONDITION}`,
  `{status,status.v1beta2,status.deprecated.v1beta1}.${COUNTERS}`,
  '{status,status.deprecated.v1beta1}.{failureReason,failureMessage}',
  'status.{observedGeneration,phase,ready,version,versions.{version,replicas},instanceState,instanceID}',
  'status.initialization.{provisioned,infrastructureProvisioned,controlPlaneInitialized,bootstrapDataSecretCreated}',
  'spec.machineTemplate.?',
];

const WORKER_GROUP = [`spec.template.spec.${MACHINE}`];
const WEBHOOKS = [
  `webhooks.{name,failurePolicy,matchPolicy,${CLIENT},rules.{apiGroups,apiVersions,operations,resources}}`,
];

export const FIELDS_BY_KIND: Record<string, string[]> = {
  Cluster: [
    `spec.{controlPlaneRef,infrastructureRef}.${REF}`,
    'spec.topology.{class,classNamespace,classRef.{name,namespace},version,variables.name,controlPlane.{replicas,variables.overrides.name}}',
    'spec.topology.workers.{machineDeployments,machinePools}.{name,class,replicas,variables.overrides.name,metadata.annotations.*}',
    'status.{infrastructureReady,controlPlaneReady}',
  ],
  ClusterClass: [
    `spec.{infrastructure,controlPlane,controlPlane.machineInfrastructure}.${TEMPLATE}`,
    `spec.workers.{machineDeployments,machinePools}.{class,{infrastructure,template.infrastructure}.${TEMPLATE}}`,
    'spec.{kubernetesVersions,upgrade.external.generateUpgradePlanExtension}',
    `{spec.variables,status.variables,status.variables.definitions}.${VARIABLE}`,
  ],
  KubeadmControlPlane: ['spec.kubeadmConfigSpec.clusterConfiguration.{etcd.external.?,apiServer.extraArgs.*}'],
  MachineDeployment: WORKER_GROUP,
  MachineSet: WORKER_GROUP,
  MachinePool: WORKER_GROUP,
  Machine: [
    `spec.${MACHINE}`,
    'status.{bootstrapReady,infrastructureReady,nodeRef.name,nodeInfo.kubeletVersion,deletion.{nodeDrainStartTime,waitForNodeVolumeDetachStartTime}}',
  ],
  ClusterAddon: [
    `spec.{clusterRef.${REF},clusterStack,hook}`,
    'status.{stages.{name,action,phase},resources.{group,version,kind,namespace,name,status,error}}',
  ],
  ClusterStack: [
    `spec.{provider,name,kubernetesVersion,channel,versions,autoSubscribe,noProvider,providerRef.${REF}}`,
    'status.{usableVersions,latestRelease}',
  ],
  ClusterStackRelease: [`spec.providerRef.${REF}`, 'status.{kubernetesVersion,resources.{kind,name,status,error}}'],
  ExtensionConfig: [
    `spec.{${CLIENT},namespaceSelector.${SELECTOR}}`,
    'status.handlers.{name,failurePolicy,requestHook.hook}',
  ],
  Deployment: [`spec.{selector.${SELECTOR},template.spec.containers.{name,image}}`],
  Pod: [
    'spec.containers.{name,image}',
    'status.containerStatuses.{name,ready,restartCount,{state,lastState}.{waiting.reason,running.startedAt,terminated.{reason,exitCode,startedAt,finishedAt}}}',
  ],
  Service: ['spec.type'],
  EndpointSlice: ['endpoints.conditions.ready'],
  Event: [`{type,reason,message,count,lastTimestamp,series.lastObservedTime,involvedObject.${REF}}`],
  MutatingWebhookConfiguration: WEBHOOKS,
  ValidatingWebhookConfiguration: WEBHOOKS,
  CustomResourceDefinition: [
    `spec.{group,versions.{name,served,storage},conversion.{strategy,webhook.${CLIENT}}}`,
    'status.storedVersions',
  ],
};

/** Maps of labels that select other objects. They are kept whole. */
export const SELECTOR_MAPS: Record<string, string> = {
  Deployment: 'spec.selector.matchLabels',
  Service: 'spec.selector',
  ExtensionConfig: 'spec.namespaceSelector.matchLabels',
};

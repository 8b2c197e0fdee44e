// Patterns for the fields that a bundle may hold. A field that no pattern names is left out, so a new secret is safe by
// default. A path runs through lists, and ends in a plain value or a list of them. `a.{b,c}` stands for `a.b` and `a.c`.
// A last step `?` keeps only the fact that the field is set, `*` only the keys of a map, and `**` a map of strings whole.

const CONDITION = '{type,status,reason,severity,message,lastTransitionTime,observedGeneration}';
const COUNTERS = '{replicas,readyReplicas,availableReplicas,upToDateReplicas,updatedReplicas,unavailableReplicas}';

export const REF = '{apiVersion,apiGroup,kind,name,namespace}';
export const TEMPLATE = `{ref,templateRef}.${REF}`;
export const SELECTOR = 'matchExpressions.{key,operator,values}';
export const CLIENT_CONFIG = 'clientConfig.{url,caBundle,service.{namespace,name,path,port}}';
export const WEBHOOKS = `webhooks.{name,failurePolicy,matchPolicy,${CLIENT_CONFIG},rules.{apiGroups,apiVersions,operations,resources}}`;
export const MACHINE_SPEC = `{clusterName,version,infrastructureRef.${REF},bootstrap.configRef.${REF},nodeDrainTimeout,nodeVolumeDetachTimeout,deletion.{nodeDrainTimeoutSeconds,nodeVolumeDetachTimeoutSeconds}}`;

/** What every kind keeps. It covers Cluster API's contract for providers that the plugin does not know. */
export const COMMON_FIELDS = [
  '{apiVersion,kind}',
  'metadata.{name,namespace,uid,resourceVersion,generation,creationTimestamp,deletionTimestamp,finalizers,managerVersions,ownerReferences.{kind,name}}',
  'spec.{clusterName,version,replicas,paused}',
  `status.{conditions,v1beta2.conditions,deprecated.v1beta1.conditions}.${CONDITION}`,
  `{status,status.v1beta2,status.deprecated.v1beta1}.${COUNTERS}`,
  '{status,status.deprecated.v1beta1}.{failureReason,failureMessage}',
  'status.{observedGeneration,phase,ready,version,versions.{version,replicas},instanceState,instanceID}',
  'status.initialization.{provisioned,infrastructureProvisioned,controlPlaneInitialized,bootstrapDataSecretCreated}',
  'spec.machineTemplate.?',
];

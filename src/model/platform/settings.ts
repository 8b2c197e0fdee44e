// What a provider's Deployment has that a manifest fresh from its release would not.
import { at, list, numberAt, record, text, texts } from '../../inventory/fields';
import { present } from '../../util/collections';
import { isAtLeast } from '../versions';
import type { ProviderChange } from './provider-upgrade';
import { featureGates, managerOf, type ProviderId } from './providers';

/** A flag or feature gate that the release's manifest sets. */
interface Setting {
  /** The clusterctl variable that it takes its value from. */
  variable?: string;
  /** Its value without that variable. */
  usual: string;
  /** From this version on, `usual` is "true". */
  onFrom?: string;
  /** From this version on, the manager exits if it is given. */
  goneFrom?: string;
}

const off = (variable: string, onFrom?: string): Setting => ({ variable, usual: 'false', onFrom });

const CLUSTER_API: Record<string, Setting> = {
  ClusterTopology: off('CLUSTER_TOPOLOGY'),
  RuntimeSDK: off('EXP_RUNTIME_SDK'),
  MachinePool: { variable: 'EXP_MACHINE_POOL', usual: 'true' },
  ClusterResourceSet: { variable: 'EXP_CLUSTER_RESOURCE_SET', usual: 'true', goneFrom: '1.12.0' },
  MachineSetPreflightChecks: off('EXP_MACHINE_SET_PREFLIGHT_CHECKS', '1.9.0'),
  MachineWaitForVolumeDetachConsiderVolumeAttachments: {
    variable: 'EXP_MACHINE_WAITFORVOLUMEDETACH_CONSIDER_VOLUMEATTACHMENTS',
    usual: 'true',
  },
  KubeadmBootstrapFormatIgnition: off('EXP_KUBEADM_BOOTSTRAP_FORMAT_IGNITION'),
  PriorityQueue: off('EXP_PRIORITY_QUEUE', '1.13.0'),
  ReconcilerRateLimiting: off('EXP_RECONCILER_RATE_LIMITING', '1.13.0'),
  InPlaceUpdates: off('EXP_IN_PLACE_UPDATES'),
  MachineTaintPropagation: off('EXP_MACHINE_TAINT_PROPAGATION'),
  '--leader-elect': { usual: 'true' },
  '--diagnostics-address': { variable: 'CAPI_DIAGNOSTICS_ADDRESS', usual: ':8443' },
  '--insecure-diagnostics': off('CAPI_INSECURE_DIAGNOSTICS'),
  '--bootstrap-token-ttl': { variable: 'KUBEADM_BOOTSTRAP_TOKEN_TTL', usual: '15m' },
  '--use-deprecated-infra-machine-naming': { ...off('CAPI_USE_DEPRECATED_INFRA_MACHINE_NAMING'), goneFrom: '1.10.0' },
};

const CAPO: Record<string, Setting> = {
  PriorityQueue: off('EXP_CAPO_PRIORITY_QUEUE', '0.15.0'),
  AutoScaleFromZero: off('EXP_CAPO_AUTOSCALE_FROM_ZERO'),
  '--leader-elect': { usual: 'true' },
  '--v': { usual: '2' },
  '--metrics-bind-addr': { usual: '127.0.0.1:8080' },
  '--diagnostics-address': { usual: '127.0.0.1:8080' },
  '--insecure-diagnostics': { usual: 'true' },
};

const SETTINGS: Partial<Record<ProviderId, Record<string, Setting>>> = {
  core: CLUSTER_API,
  bootstrap: CLUSTER_API,
  controlPlane: CLUSTER_API,
  capo: CAPO,
};

export interface SettingsAtRisk {
  /** These are kept if their variable is set. */
  byVariable: { name: string; variable: string; value: string }[];
  /** No variable keeps these. Only their names are given, because a value can be a credential. */
  byHand: string[];
  /** The target does not know these. */
  gone: string[];
  /** The gates that were left at their default, which the target changes to on. */
  turnedOn: string[];
}

function flagsOf(manager: unknown): [string, string][] {
  const words = [...texts(manager, 'command'), ...texts(manager, 'args')];
  return words.flatMap((word, index): [string, string][] => {
    const [, name, value] = /^--?([a-z][\w-]*)(?:=(.*))?$/is.exec(word) ?? [];
    const next = words[index + 1];
    return name && name !== 'feature-gates'
      ? [[`--${name}`, value ?? (next && !next.startsWith('-') ? next : 'true')]]
      : [];
  });
}

/** The fields of a Pod that no release's manifest sets. */
const POD_FIELDS = [
  'nodeSelector',
  'affinity',
  'topologySpreadConstraints',
  'priorityClassName',
  'imagePullSecrets',
  'hostAliases',
  'initContainers',
];

/** The provider's image, if it does not come from the registry that its release names. */
export function mirroredImage({ id, deployment }: ProviderChange): string | undefined {
  const image = text(managerOf(at(deployment, 'spec.template.spec')), 'image');
  return !SETTINGS[id] || image?.startsWith('registry.k8s.io/') ? undefined : image;
}

function otherEdits(deployment: unknown, manager: unknown): string[] {
  const pod = at(deployment, 'spec.template.spec');
  const isStockToleration = (entry: unknown) => text(entry, 'key')?.startsWith('node-role.kubernetes.io/');
  const variables = list(manager, 'env').filter((entry) => !at(entry, 'valueFrom.fieldRef'));
  return present([
    ...['limits', 'requests'].map(
      (key) => Object.keys(record(manager, `resources.${key}`)).length > 0 && `resources.${key}`,
    ),
    ...variables.map((entry) => `env ${text(entry, 'name') ?? ''}`),
    (numberAt(deployment, 'spec.replicas') ?? 1) > 1 && 'spec.replicas',
    ...POD_FIELDS.filter((name) => Object.keys(at(pod, name) ?? {}).length > 0),
    !list(pod, 'tolerations').every(isStockToleration) && 'tolerations',
    list(pod, 'volumes').length > 1 && 'volumes',
    list(pod, 'containers').length > 1 && 'containers',
  ]);
}

const usualAt = ({ usual, onFrom }: Setting, version: string | undefined) =>
  onFrom && isAtLeast(version, onFrom) ? 'true' : usual;

/** Undefined if a variable hides the gates. The operator and CSPO take their settings from their chart's values. */
export function settingsAtRisk({ id, deployment, version, to }: ProviderChange): SettingsAtRisk | undefined {
  const found: SettingsAtRisk = { byVariable: [], byHand: [], gone: [], turnedOn: [] };
  const known = SETTINGS[id];
  const gates = featureGates(deployment);
  if (!known || !gates) return known ? undefined : found;
  const manager = managerOf(at(deployment, 'spec.template.spec'));
  for (const [name, value] of [
    ...[...gates].map(([gate, isOn]) => [gate, String(isOn)] as const),
    ...flagsOf(manager),
  ]) {
    const setting = Object.hasOwn(known, name) ? known[name] : undefined;
    if (!setting) found.byHand.push(name);
    else if (setting.goneFrom && isAtLeast(to, setting.goneFrom)) found.gone.push(name);
    else if (value === usualAt(setting, to)) continue;
    else if (value === usualAt(setting, version)) found.turnedOn.push(name);
    else if (setting.variable) found.byVariable.push({ name, variable: setting.variable, value });
    else found.byHand.push(name);
  }
  found.byHand.push(...otherEdits(deployment, manager));
  return found;
}

import { COMMON_FIELDS } from '../../inventory/field-patterns';
import { at, isRecord, record, stringMap, type Fields } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS, specOf } from '../../inventory/kinds';
import { hasStatus, kindOf, type KubeObject } from '../../inventory/object';
import { readSelector } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { namespaceSelectorOf } from '../../model/platform/extensions';
import { featureGates, managerOf } from '../../model/platform/providers';
import { certificatesIn, expiryOf } from '../../util/certificates';
import { mapStrings } from '../../util/collections';
import { maskSecrets } from '../../util/secrets';
import { pick, shapeOf, type Shape } from './pick';

export const LEFT_OUT = [
  'Secrets, last-applied annotations and managedFields',
  'environment values and container arguments, but for feature gates',
  'bootstrap files, commands and users',
  'values of topology variables, and the specs of infrastructure objects',
  'labels and annotations that the diagnosis does not read',
];

const KNOWN_KEY =
  /^([\w.-]+\.)?cluster(stack)?\.x-k8s\.io(\/|$)|^before-upgrade\.hook\.|^kubernetes\.io\/(service-name|metadata\.name)$/;
const ANNOTATIONS_WITH_VALUE = [
  ANNOTATION.pendingHooks,
  ANNOTATION.upgradeStep,
  ANNOTATION.clonedFrom,
  ANNOTATION.ignore,
  ANNOTATION.endpointsChanged,
];
const FREE_TEXT = new Set(['message', 'failureMessage', 'failureReason', 'error', 'reason', 'image']);

function put(target: Fields, path: string, value: unknown): void {
  const [step = '', ...rest] = path.split('.');
  if (rest.length) put((target[step] = record(target, step)), rest.join('.'), value);
  else target[step] = value;
}

function selectorKeys(snapshot: Snapshot): Set<string> {
  const requirements = [
    ...snapshot.all(KINDS.Deployment).flatMap((deployment) => readSelector(at(deployment, 'spec.selector'))),
    ...snapshot.all(KINDS.Service).flatMap((service) => readSelector({ matchLabels: at(service, 'spec.selector') })),
    ...snapshot.all(KINDS.ExtensionConfig).flatMap(namespaceSelectorOf),
  ];
  return new Set(requirements.map(({ key }) => key));
}

function keptAnnotations({ metadata }: KubeObject): Record<string, string> {
  const keepsValue = (key: string) => ANNOTATIONS_WITH_VALUE.some((known) => known === key);
  const entries = Object.entries(metadata.annotations).filter(([key]) => keepsValue(key) || KNOWN_KEY.test(key));
  return Object.fromEntries(entries.map(([key, value]) => [key, keepsValue(key) ? value : '']));
}

/** Only an expired CA is evidence. Of any other, it is enough that there is one. */
function reduceCaBundle(caBundle: string, now: number): string {
  if (caBundle.length <= 'Cg=='.length) return caBundle;
  const isExpired = (expiryOf(caBundle) ?? Infinity) <= now;
  return Buffer.from(isExpired ? certificatesIn(caBundle).join('\n') : 'left out').toString('base64');
}

/** Returns a function that copies an object with only its known fields, and with credentials in messages masked. */
export function redactor(snapshot: Snapshot, maskAddresses: (text: string) => string): (object: KubeObject) => object {
  const shapes = new Map<string, Shape>();
  const selecting = selectorKeys(snapshot);
  const keptLabels = (labels: Record<string, string>) =>
    Object.fromEntries(Object.entries(labels).filter(([key]) => KNOWN_KEY.test(key) || selecting.has(key)));
  const clean = (text: string, key: string) => {
    if (key === 'caBundle') return reduceCaBundle(text, snapshot.contents.now);
    // A webhook's URL can carry a token in its path.
    const reduced = key === 'url' ? text.replace(/^(\w+:\/\/)(?:[^/]*@)?([^/?]*).*$/s, '$1$2') : text;
    return maskAddresses(FREE_TEXT.has(key) ? maskSecrets(reduced) : reduced);
  };

  return (object) => {
    const { kind } = object;
    const { keep = [], keepWhole = [] } = specOf(kindOf(object))?.management ?? {};
    const shape = shapes.get(kind) ?? shapeOf([...COMMON_FIELDS, ...keep]);
    shapes.set(kind, shape);
    const copy = record(pick(object, shape), '');
    put(copy, 'metadata.labels', keptLabels(object.metadata.labels));
    put(copy, 'metadata.annotations', keptAnnotations(object));
    // Whether there is a status at all is a finding's signature.
    if (hasStatus(object) && !Object.keys(record(copy, 'status')).length) copy.status = { redacted: true };
    for (const path of keepWhole) if (at(object, path)) put(copy, path, stringMap(object, path));
    if (kind === KINDS.Deployment.kind) {
      put(copy, 'spec.template.metadata.labels', keptLabels(stringMap(object, 'spec.template.metadata.labels')));
      const manager = managerOf(at(copy, 'spec.template.spec'));
      const gates = featureGates(object);
      const setting = gates ? [...gates].map((gate) => gate.join('=')).join() : '$(UNKNOWN)';
      if (isRecord(manager) && setting) manager.args = [`--feature-gates=${setting}`];
    }
    return mapStrings(copy, clean);
  };
}

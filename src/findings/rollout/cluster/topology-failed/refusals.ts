// The errors in which the class fails to render, or the API server refuses what it renders.
import { KINDS } from '../../../../inventory/kinds';
import { nameOf } from '../../../../inventory/object';
import { parseApiError } from '../../../../model/api-error';
import {
  patchesWriting,
  patchNamed,
  refusedField,
  refusedInfrastructure,
  type ClassPatch,
} from '../../../../model/class/refused-field';
import { fact } from '../../../../model/evidence';
import { errorTail } from '../../../../model/messages';
import { present, uniqueBy } from '../../../../util/collections';
import { listOf } from '../../../../util/words';
import { wakeAdvice } from '../../../kit/advice';
import { adviceOnApiError } from '../../../kit/api-error-advice';
import type { Describe } from './reasons';

function patchTitle({ name, variables }: ClassPatch): string {
  if (!variables.length) return `patch ${name}`;
  return `patch ${name} (from ${variables.length === 1 ? 'variable' : 'variables'} ${listOf(variables)})`;
}

function wayOutOfRefusal(isImmutable: boolean, patches: ClassPatch[], version = 'this version'): string {
  if (isImmutable) {
    return `The provider does not allow this change, and the version cannot be lowered again. If a variable changes the field, give it its old value. Otherwise move to a class for ${version} that keeps the field.`;
  }
  return patches.some(({ variables }) => variables.length)
    ? "Give the variable a valid value in the Cluster's spec.topology.variables, or use a class that corrects the patch."
    : `Correct the field in the class, or move to a class for ${version} that has it right.`;
}

/** CAPO names no field, so the plugin has rendered the class and compared it with the OpenStackCluster. */
export const refusedByCapo: Describe = (_, cluster, { model, commands }) => {
  const { key, clusterClass, version, namespace } = cluster;
  const infra = refusedInfrastructure(cluster);
  const fields = model.snapshot.contents.refusedChanges?.find((each) => each.cluster === key)?.fields;
  if (!infra || !fields || !clusterClass) return undefined;
  const patches = uniqueBy(
    fields.flatMap((path) => patchesWriting({ kind: infra.kind, path: `spec.${path}` }, clusterClass)),
    ({ name }) => name,
  );
  const origin = patches.length
    ? `That is written by the class's ${listOf(patches.map(patchTitle))}.`
    : "That comes from the class's template.";
  return {
    reason: 'immutable-field',
    hasOwnCause: true,
    summary: `the class changes ${listOf(fields)} of the OpenStackCluster, which cannot be modified`,
    help: `${origin} ${wayOutOfRefusal(true, patches, version)}`,
    evidence: fields.map((path) => fact(infra, `spec.${path}`, 'differs from what the class renders')),
    inspect: commands.kubectl(
      ['get', KINDS.OpenStackCluster.resource, nameOf(infra), '-o', 'jsonpath={.spec}'],
      namespace,
    ),
  };
};

export const refused: Describe = (error, { clusterClass, version }) => {
  const field = refusedField(error);
  const isImmutable = /cannot be modified|immutable/.test(error);
  if (!field && !isImmutable) return undefined;
  const patches = field && clusterClass ? patchesWriting(field, clusterClass) : [];
  const subject = field?.path === 'spec' ? `The error names no field. The ${field.kind}'s spec` : 'That field';
  const origin = patches.length > 0 && `${subject} is written by the class's ${listOf(patches.map(patchTitle))}.`;
  return {
    reason: isImmutable ? 'immutable-field' : 'invalid-field',
    hasOwnCause: true,
    summary:
      field && `the ${field.kind} that the class generates is refused: ${error.slice(error.indexOf(`${field.path}:`))}`,
    help: present([origin, wayOutOfRefusal(isImmutable, patches, version)]).join(' '),
  };
};

export const patchFailed: Describe = (error, { clusterClass }) => {
  const [, name] = /(?:for patch|validation of patch) "([^"]+)"/.exec(error) ?? [];
  if (!name) return undefined;
  const patch = (clusterClass && patchNamed(name, clusterClass)) ?? { name, variables: [], switches: [] };
  return {
    reason: 'patch-failed',
    hasOwnCause: true,
    summary: `patch ${name} of the class fails: ${errorTail(error, 160)}`,
    help: `Check ${patchTitle(patch)}. Either a variable is unset or has an unexpected value, or the patch's path does not exist in the template. Set the variable on the Cluster, or use a class that corrects the patch.`,
  };
};

export const refusedByServer: Describe = (error, cluster, context) => {
  const refusal = adviceOnApiError(error, cluster, context, 'management');
  if (!refusal) return undefined;
  const wake = wakeAdvice(cluster.object, 'Cluster API', context);
  return {
    hasOwnCause: true,
    summary: `Cluster API cannot apply the topology: ${refusal.cause}`,
    help: `${refusal.help} ${wake.help}`,
    inspect: refusal.inspect,
    manual: wake.manual,
  };
};

/** No field of the class is at fault for these, even where the message quotes one. */
export const refusedWhateverItHolds: Describe = (error, cluster, context) =>
  ['policy', 'quota', 'rbac', 'missing'].includes(parseApiError(error)?.kind ?? '')
    ? refusedByServer(error, cluster, context)
    : undefined;

import { list, text, type Fields } from '../../inventory/fields';
import { isDeleting, nameOf, type KubeObject } from '../../inventory/object';
import { gitOpsOwner } from '../../model/gitops';
import type { Model } from '../../model/model';
import { isRolledOut, PROVIDERS } from '../../model/platform/providers';
import type { Webhook } from '../../model/platform/webhooks';
import { present, uniqueBy } from '../../util/collections';
import { planned, refuse, targetOf, type Decision, type Refusal, type Step } from '../engine/plan';
import type { Probe, Proof } from './proof';

export interface WebhooksGone {
  type: 'webhooks-gone';
  names: string[];
  probes: Probe[];
}

const GROUNDS = {
  dead: 'answers "not found"',
  'matches-nothing': 'matches nothing',
  suspected: 'looks stale; a real run first proves it',
};

/** Why none of a configuration's entries may be removed, whatever a dry run shows. */
export function refuseRemoval(entries: Webhook[], model: Model): Refusal | undefined {
  const [first] = entries;
  const leave = 'Bring the configuration and its server to the same version.';
  if (first?.type !== 'mutating') {
    return refuse('the plugin removes only mutating webhooks, because a validating one protects the objects', leave);
  }
  if (isDeleting(first.owner)) {
    return refuse(`${nameOf(first.owner)} is being deleted`, 'Wait for the deletion to finish.');
  }
  for (const { provider: id, name } of entries) {
    if (!id) return refuse(`webhook ${name} does not belong to a provider that the plugin knows`, leave);
    const providers = model.providers.filter((provider) => provider.id === id);
    if (!providers.length) {
      return refuse(
        `the Deployment of ${PROVIDERS[id].title} was not found, so its rollout cannot be checked`,
        'Run this as a user who may list Deployments.',
      );
    }
    if (!providers.every(isRolledOut)) {
      return refuse(
        `${PROVIDERS[id].title} has not fully rolled out`,
        'An old Pod behind a new configuration answers "not found" too. Wait for the rollout, and run this command again.',
      );
    }
  }
  return undefined;
}

/** `raw` is the whole configuration, which the journal keeps for `undo`. */
export function planRemoval(
  code: string,
  owner: KubeObject,
  raw: Fields,
  proofs: Map<string, Proof>,
): Decision<WebhooksGone> {
  const dead = [...proofs].flatMap(([name, { verdict }]) =>
    verdict === 'unproven' ? [] : [{ name, grounds: GROUNDS[verdict] }],
  );
  if (!dead.length) {
    const [why] = [...proofs.values()].flatMap((proof) => (proof.verdict === 'unproven' ? [proof.why] : []));
    return refuse(
      present([`there is no proof that a webhook of ${nameOf(owner)} is dead`, why]).join(': '),
      'A webhook is removed only if its server answers that it does not exist.',
    );
  }
  const names = dead.map(({ name }) => name);
  const entries = list(raw, 'webhooks');
  const kept = entries.filter((entry) => !names.some((name) => name === text(entry, 'name')));
  const probes = [...proofs.values()].flatMap((proof) => (proof.verdict === 'dead' ? [proof.probe] : []));
  const writes: Pick<Step, 'write' | 'inverse'> = kept.length
    ? { write: { verb: 'patch', patch: { webhooks: kept } }, inverse: { verb: 'patch', patch: { webhooks: entries } } }
    : { write: { verb: 'delete' }, inverse: { verb: 'create', object: raw } };
  const managedBy = gitOpsOwner(owner);
  return planned<WebhooksGone>({
    code,
    cluster: null,
    title: kept.length ? 'remove the dead webhooks' : 'delete the stale webhook configuration',
    steps: [
      {
        role: 'change',
        target: targetOf(owner),
        ...writes,
        changes: dead.map(({ name, grounds }) => ({ field: `webhooks[${name}]`, before: grounds, after: null })),
        goals: [{ type: 'webhooks-gone', names, probes: uniqueBy(probes, ({ path }) => path) }],
      },
    ],
    goals: [],
    consequences: present([
      'This affects the whole management cluster. Writes that failed on these webhooks succeed, and upgrades that waited for them continue.',
      managedBy && `Warning: ${managedBy} manages this object and will bring it back. Remove it there too.`,
    ]),
    irreversible: 'the writes that succeed in the meantime',
  });
}

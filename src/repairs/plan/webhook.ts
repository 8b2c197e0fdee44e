import { list, record, stringMap, text, type Fields } from '../../inventory/fields';
import { isDeleting, nameOf, type KubeObject } from '../../inventory/object';
import type { Model } from '../../model/model';
import { isRolledOut, PROVIDERS } from '../../model/platform/providers';
import type { Webhook } from '../../model/platform/webhooks';
import { present, uniqueBy } from '../../util/collections';
import { refuse, targetOf, type Decision, type Plan, type Probe } from './plan';

/** What is known of one webhook. `suspected` is for a client dry run, which sends no probe and no write. */
export type Proof =
  | { verdict: 'dead'; probe: Probe }
  | { verdict: 'matches-nothing' | 'suspected' }
  | { verdict: 'unproven'; why: string };

const GROUNDS = {
  dead: 'answers "not found"',
  'matches-nothing': 'matches nothing',
  suspected: 'looks stale; a real run first proves it',
};

/** Why none of a configuration's entries may be removed, whatever a dry run shows. */
export function refuseRemoval(entries: Webhook[], model: Model): Decision | undefined {
  const [first] = entries;
  const leave = 'Bring the configuration and its server to the same version.';
  if (first?.type !== 'mutating') {
    return refuse('only mutating webhooks are ever removed: a validating one guards the objects', leave);
  }
  if (isDeleting(first.owner)) return refuse(`${nameOf(first.owner)} is being deleted`, 'Let the deletion finish.');
  for (const { provider: id, name } of entries) {
    if (!id) return refuse(`webhook ${name} belongs to no provider that the plugin knows`, leave);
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
        'An old Pod behind a new configuration answers "not found" too. Wait for the rollout, and look again.',
      );
    }
  }
  return undefined;
}

function manager(raw: Fields): string | undefined {
  const labels = stringMap(raw, 'metadata.labels');
  const annotations = stringMap(raw, 'metadata.annotations');
  const marks = [
    ...Object.keys({ ...labels, ...annotations }),
    ...list(raw, 'metadata.managedFields').map((entry) => text(entry, 'manager') ?? ''),
  ].join(' ');
  if (marks.includes('toolkit.fluxcd.io')) return 'Flux';
  if (marks.includes('argocd')) return 'Argo CD';
  return marks.includes('meta.helm.sh/') || labels['app.kubernetes.io/managed-by'] === 'Helm' ? 'Helm' : undefined;
}

/** `raw` is the configuration whole, as the journal keeps it for `undo`. */
export function decideWebhookRemoval(owner: KubeObject, raw: Fields, proofs: Map<string, Proof>): Decision {
  const dead = [...proofs].flatMap(([name, { verdict }]) =>
    verdict === 'unproven' ? [] : [{ name, grounds: GROUNDS[verdict] }],
  );
  const entries = list(raw, 'webhooks');
  const names = dead.map(({ name }) => name);
  const shown = [...proofs.values()];
  if (!names.length) {
    const [why = ''] = shown.flatMap((proof) => (proof.verdict === 'unproven' ? [proof.why] : []));
    return refuse(
      `there is no proof that a webhook of ${nameOf(owner)} is dead: ${why}`,
      'A webhook is removed only when its server answers that it does not have it.',
    );
  }
  const kept = entries.filter((entry) => !names.includes(text(entry, 'name') ?? ''));
  const probes = uniqueBy(
    shown.flatMap((proof) => (proof.verdict === 'dead' ? [proof.probe] : [])),
    ({ path }) => path,
  );
  const managedBy = manager(raw);
  const writes: Pick<Plan, 'title' | 'write' | 'inverse'> = kept.length
    ? {
        title: 'remove the dead webhooks',
        write: { verb: 'patch', patch: { webhooks: kept } },
        inverse: { verb: 'patch', patch: { webhooks: entries } },
      }
    : {
        title: 'delete the stale webhook configuration',
        write: { verb: 'delete' },
        inverse: { verb: 'create', object: record(raw, '') },
      };
  return {
    kind: 'plan',
    plan: {
      code: 'webhook-stale',
      cluster: null,
      target: targetOf(owner),
      ...writes,
      changes: dead.map(({ name, grounds }) => ({ field: `webhooks[${name}]`, before: grounds, after: null })),
      consequences: present([
        'This holds for the whole management cluster. Writes that failed on these webhooks pass, and upgrades that waited for them go on.',
        managedBy && `Warning: ${managedBy} manages this object and will bring it back. Remove it there too.`,
      ]),
      irreversible: 'the writes that pass in the meantime',
      goals: [{ type: 'webhooks-gone', names, probes }],
      nudge: [],
    },
  };
}

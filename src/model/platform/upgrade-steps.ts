// How to carry out an upgrade of the providers with the tool that installed them.
import type { Installer, ProviderUpgradeReport } from '../../contract/providers';
import { namespaceOf } from '../../inventory/object';
import { groupBy, present, unique, uniqueBy } from '../../util/collections';
import { quote, type Commands } from '../../util/shell';
import { listOf } from '../../util/words';
import type { Model } from '../model';
import { minorOf } from '../versions';
import { installerOf, operatorOwnerOf } from './installer';
import { providerName, versionAfter, type ProviderChange } from './provider-upgrade';
import type { ProviderId } from './providers';
import { settingsAtRisk, type SettingsAtRisk } from './settings';

type Step = ProviderUpgradeReport['steps'][number];

export interface Tools {
  commands: Commands;
  /** The flags with which clusterctl reaches the cluster that was read. */
  clusterctlFlags: string[];
}

const CLUSTERCTL_GROUP = 'clusterctl.cluster.x-k8s.io';

const CLUSTERCTL: Partial<Record<ProviderId, [flag: string, name: string]>> = {
  core: ['--core', 'cluster-api'],
  bootstrap: ['--bootstrap', 'kubeadm'],
  controlPlane: ['--control-plane', 'kubeadm'],
  capo: ['--infrastructure', 'openstack'],
};

function settingsOf<Key extends keyof SettingsAtRisk>(
  changes: ProviderChange[],
  key: Key,
): SettingsAtRisk[Key][number][] {
  return changes.flatMap((change): SettingsAtRisk[Key][number][] => settingsAtRisk(change)?.[key] ?? []);
}

function clusterctl(words: string[], changes: ProviderChange[]): string {
  const variables = uniqueBy(settingsOf(changes, 'byVariable'), ({ variable }) => variable);
  const providers = changes.flatMap(({ id, to }) => {
    const [flag, name] = CLUSTERCTL[id] ?? [];
    return flag ? [flag, `${name ?? ''}:${to}`] : [];
  });
  const assignments = variables.map(({ variable, value }) => `${variable}=${quote(value)}`);
  const [verb = '', noun = '', ...flags] = words;
  return [...assignments, ...['clusterctl', verb, noun, ...providers, ...flags].map(quote)].join(' ');
}

const titles = (changes: ProviderChange[]) =>
  listOf(
    changes.map(({ id, to }) => `${providerName(id)} to ${to}`),
    Infinity,
  );

function manifestSteps(changes: ProviderChange[], lead: string, { commands }: Tools): Step[] {
  const apply = commands.kubectl(['apply', '--server-side', '--force-conflicts', '-f', '-']);
  return changes.map((change, index) => ({
    text: `${index ? 'After that,' : lead} apply the manifest of ${providerName(change.id)}:`,
    command: `${clusterctl(['generate', 'provider', '--target-namespace', namespaceOf(change.deployment)], [change])} | ${apply}`,
  }));
}

function stepsOf(
  installer: Installer,
  changes: ProviderChange[],
  model: Model,
  tools: Tools & { core?: string },
): Step[] {
  const { commands, clusterctlFlags, core } = tools;
  const tool = present(['clusterctl', minorOf(core)]).join(' ');
  if (installer === 'clusterctl') {
    const command = clusterctl(['upgrade', 'apply', '--wait-providers', ...clusterctlFlags], changes);
    const upgrade = { text: `With ${tool}, run:`, command };
    // `clusterctl generate provider` sets clusterctl's label too, and creates no inventory.
    if (model.snapshot.contents.groups?.includes(CLUSTERCTL_GROUP)) return [upgrade];
    const lead = 'No inventory of clusterctl was seen. Only if it answers "there must be one core provider",';
    return [upgrade, ...manifestSteps(changes, lead, tools)];
  }
  if (installer === 'manifests') {
    return manifestSteps(
      changes,
      `\`clusterctl upgrade apply\` works only on what clusterctl has installed. With ${tool},`,
      tools,
    );
  }
  const gone = unique(settingsOf(changes, 'gone'));
  const removal = gone.length > 0 && `If they set ${listOf(gone)}, remove that: the new release exits on it.`;
  if (installer === 'cluster-api-operator') {
    const keeps =
      'The Cluster API operator keeps the settings in spec.configSecret and spec.manager. From Cluster API 1.11 on, it must be 0.24 or later.';
    return [
      { text: present([keeps, removal]).join(' '), command: null },
      ...changes.map(({ id, deployment, to }) => {
        const { kind = '', name = '' } = operatorOwnerOf(deployment) ?? {};
        const patch = [
          'patch',
          kind.toLowerCase(),
          name,
          '--type=merge',
          '-p',
          JSON.stringify({ spec: { version: to } }),
        ];
        return {
          text: `Upgrade ${providerName(id)}, in Git if its ${kind} comes from there:`,
          command: commands.kubectl(patch, namespaceOf(deployment)),
        };
      }),
    ];
  }
  const kept = unique(settingsOf(changes, 'byVariable').map(({ name, value }) => `${name}=${value}`));
  const text = present([
    `In ${installer === 'Helm' ? 'the Helm release' : `the source that ${installer} applies`}, set ${titles(changes)}, with the CRDs of those versions.`,
    kept.length > 0 && `Its values must keep ${listOf(kept, Infinity)}.`,
    removal,
  ]);
  return [{ text: text.join(' '), command: null }];
}

export function stepsFor(changes: ProviderChange[], model: Model, tools: Tools): Step[] {
  const core = versionAfter('core', { changes }, model);
  const [ofClusterApi, others] = [
    changes.filter(({ id }) => CLUSTERCTL[id]),
    changes.filter(({ id }) => !CLUSTERCTL[id]),
  ];
  const turnedOn = unique(settingsOf(changes, 'turnedOn'));
  return present<Step>([
    ...[...groupBy(ofClusterApi, ({ deployment }) => installerOf(deployment))].flatMap(([installer, own]) =>
      stepsOf(installer, own, model, { ...tools, core }),
    ),
    others.length > 0 && {
      text: `Upgrade ${titles(others)} in place, with the values or manifests that you installed it with. Never uninstall it first: its chart deletes its CRDs, and with them every stack and addon.`,
      command: null,
    },
    {
      text: present([
        turnedOn.length > 0 && `The new defaults turn on ${listOf(turnedOn)}.`,
        'Then check the result:',
      ]).join(' '),
      command: tools.commands.cso(['doctor', '-A']),
    },
  ]);
}

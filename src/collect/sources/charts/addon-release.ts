// The addon of one release, laid out on disk as the operator has it.
import fs from 'node:fs';
import path from 'node:path';
import type { Stage } from '../../../inventory/charts';
import { list, text } from '../../../inventory/fields';
import { CREATION_HOOK, UPGRADE_HOOK } from '../../../model/cluster/addon';
import type { StackName } from '../../../model/stack/stack-name';
import { Unreadable } from '../workload/unreadable';
import { contentOf } from './cache';
import { RenderFailure } from './helm';
import { parseDocuments } from './manifests';
import { OTHER_SOURCE, type ReleaseSource } from './releases/source';
import { readStage } from './stored';
import { chartsIn, placeChart, unpackStages } from './unpack';

export interface Chart {
  /** Helm runs in `folder`, on `path`. */
  folder: string;
  path: string;
  valuesTemplate?: string;
}

export interface AddonRelease {
  className: string;
  kubernetesVersion: string;
  addonVersion: string;
  multiStage: boolean;
  /** A single-stage addon has one stage without a name, in both lists. */
  atCreation: Stage[];
  atUpgrade: Stage[];
  /** By the name of their stage. */
  charts: Map<string, Chart>;
}

type Layout = Pick<AddonRelease, 'multiStage' | 'atCreation' | 'atUpgrade' | 'charts'>;

async function singleStage(archive: Buffer, name: string, valuesTemplate: string): Promise<Layout> {
  const stages: Stage[] = [{ name: '', action: 'apply' }];
  const chart = { folder: await placeChart(archive, name, 'addon.tgz'), path: './addon.tgz', valuesTemplate };
  return { multiStage: false, atCreation: stages, atUpgrade: stages, charts: new Map([['', chart]]) };
}

function multiStage(folder: string, config: unknown): Layout {
  function chartOf(stage: string): [string, Chart] {
    const template = path.join(folder, stage, 'overwrite.yaml');
    const valuesTemplate = fs.existsSync(template) ? fs.readFileSync(template, 'utf8') : undefined;
    return [stage, { folder, path: `./${stage}`, valuesTemplate }];
  }
  const stagesOf = (hook: string) => list(config, `addonStages.${hook}`).map(readStage);
  return {
    multiStage: true,
    atCreation: stagesOf(CREATION_HOOK),
    atUpgrade: stagesOf(UPGRADE_HOOK),
    charts: new Map(chartsIn(folder).map(chartOf)),
  };
}

/** Downloads only the addon's files, and finds them by name as the operator does. */
export async function loadAddonRelease(source: ReleaseSource, id: StackName): Promise<AddonRelease> {
  const assets = await source.assetsOf(id.releaseName);
  if (!assets) throw new Unreadable(`${source.name} has no release ${id.releaseName}. ${OTHER_SOURCE}`);
  const find = (name: string) => assets.find((asset) => asset.name === name);
  const read = (name: string) => {
    const asset = find(name);
    if (!asset) throw new RenderFailure(`release ${id.releaseName} has no ${name}`);
    return contentOf(asset, id.releaseName);
  };
  const readYaml = async (name: string) => parseDocuments((await read(name)).toString(), name)[0];

  const metadata = await readYaml('metadata.yaml');
  const kubernetesVersion = text(metadata, 'versions.kubernetes');
  const addonVersion = text(metadata, 'versions.components.clusterAddon')?.replace(/^(v\d+-\w+)-/, '$1.');
  if (!kubernetesVersion || !addonVersion) {
    throw new RenderFailure(`metadata.yaml of ${id.releaseName} lacks the version of Kubernetes or of the addon`);
  }
  const stem = `${id.provider}-${id.name}-${id.minor.replace('.', '-')}-cluster-addon-${addonVersion}`;
  const names = assets.map(({ name }) => name).sort();
  const archiveName = names.find((name) => name.includes(stem) && name.endsWith('.tgz')) ?? `${stem}.tgz`;
  const archive = await read(archiveName);
  const layout = find('clusteraddon.yaml')
    ? multiStage(await unpackStages(archive, archiveName), await readYaml('clusteraddon.yaml'))
    : await singleStage(archive, archiveName, (await read('cluster-addon-values.yaml')).toString());
  return { className: id.className, kubernetesVersion, addonVersion, ...layout };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { ADDON_NAMESPACE, type Stage } from '../../../inventory/charts';
import type { RenderedStage } from '../../../model/charts/objects';
import { SECOND } from '../../../util/time';
import type { AddonRelease, Chart } from './addon-release';
import { helm, RenderFailure } from './helm';
import { parseManifests, type Manifest } from './manifests';
import { digestOf } from './releases/digest';
import type { ValueObjects } from './value-objects';
import { evaluateValues } from './values';

/** Clusters with the same values share a rendering. The oldest are dropped, because most values name their cluster. */
const KEPT_RENDERINGS = 64;

interface Rendering {
  output: string;
  finishedAt: number;
}

const renderings = new Map<string, Promise<Rendering>>();

function template({ folder, path }: Chart, kubeVersion: string, values: string, round: number): Promise<Rendering> {
  const args = ['template', '--include-crds', '--kube-version', kubeVersion, 'cluster-addon', path];
  const key = digestOf(JSON.stringify([folder, args, values, round]));
  const run = async () => {
    const output = await helm([...args, '--namespace', ADDON_NAMESPACE, '-f', '-'], { cwd: folder, input: values });
    return { output, finishedAt: Date.now() };
  };
  const rendering = renderings.get(key) ?? run();
  renderings.delete(key);
  renderings.set(key, rendering);
  rendering.catch(() => renderings.delete(key));
  for (const oldest of [...renderings.keys()].slice(0, -KEPT_RENDERINGS)) renderings.delete(oldest);
  return rendering;
}

/** Renders one release for one cluster. */
export class Renderer {
  private readonly rendered = new Map<string, Promise<{ objects: Manifest[]; finishedAt: number }>>();

  constructor(
    readonly release: AddonRelease,
    private readonly valueObjects: () => Promise<ValueObjects>,
  ) {}

  hasChart = ({ name }: Stage): boolean => this.release.charts.has(name);

  stages(stages: Stage[]): Promise<RenderedStage<Manifest>[]> {
    return Promise.all(stages.map(async (stage) => ({ ...stage, objects: (await this.render(stage, 0)).objects })));
  }

  /** A second rendering, which shows the values that are generated. It waits for the next second, as some are times. */
  async again(name: string): Promise<Manifest[]> {
    const stage = { name, action: 'apply' } as const;
    const { finishedAt } = await this.render(stage, 0);
    await sleep(Math.max(finishedAt + SECOND - (finishedAt % SECOND) - Date.now(), 0) + 1);
    return (await this.render(stage, 1)).objects;
  }

  private render(stage: Stage, round: number) {
    const key = `${round} ${stage.action} ${stage.name}`;
    const rendered = this.rendered.get(key) ?? this.run(stage, round);
    this.rendered.set(key, rendered);
    return rendered;
  }

  private async run({ name, action }: Stage, round: number) {
    try {
      const chart = this.release.charts.get(name);
      if (!chart) throw new RenderFailure("the release's archive has no chart of that name");
      const valuesTemplate = action === 'apply' ? chart.valuesTemplate : undefined;
      const values =
        valuesTemplate === undefined ? '' : await evaluateValues(valuesTemplate, await this.valueObjects());
      const { output, finishedAt } = await template(chart, this.release.kubernetesVersion, values, round);
      return { objects: parseManifests(output, name), finishedAt };
    } catch (error) {
      throw error instanceof RenderFailure ? new RenderFailure(error.message, name || undefined) : error;
    }
  }
}

import { collect, type Purpose } from '../collect/management/collect';
import { SOURCES } from '../collect/sources';
import type { Access, Source, SourceReader, Wanted } from '../collect/sources/source';
import { diagnose, type Diagnosis, type Settings } from '../diagnosis/diagnose';
import { isComplete, sourceGap, type Verdict } from '../diagnosis/state';
import type { Reading, SourceId } from '../inventory/readings';
import type { Scope } from '../inventory/snapshot';
import type { Api, Reader } from '../kube/api/api';
import { describeConnection } from '../kube/connection/connection';
import { buildModel, withReadings } from '../model/model';
import type { Proposal } from '../model/upgrade/proposal';

export interface Inspection extends Settings {
  access: Access;
}

export interface ReadRequest {
  scope: Scope;
  purpose: Purpose;
  /** The watches to answer from. Without them, everything is read again. */
  reader?: Reader;
}

type AnyReading = Reading[SourceId];

interface Kept {
  readings: AnyReading[];
  version?: string;
  at: number;
}

/** Whether a cluster's sources have to be read again although none of its objects changes. */
const isInDoubt = (verdict: Verdict): boolean =>
  sourceGap(verdict.cluster) !== undefined ||
  (!isComplete(verdict) &&
    verdict.findings.some(({ severity, preventsCompletion }) => severity !== 'warning' || preventsCompletion));

/** Reads a management cluster and the sources that the inspection allows, and diagnoses it. */
export class Inspector {
  private readonly readers = new Map<SourceId, Promise<SourceReader<AnyReading>>>();
  /** Sources are not watched, so a wait reuses what it has read of them. */
  private readonly kept = new Map<string, Kept>();
  private readonly inDoubt = new Set<string>();

  constructor(
    readonly api: Api,
    readonly inspection: Inspection,
    private readonly sources = SOURCES.filter(({ id }) => inspection.access[id]),
  ) {}

  async diagnose({ scope, purpose, reader }: ReadRequest): Promise<Diagnosis> {
    const { access } = this.inspection;
    const server = describeConnection(this.api.client.transport.connection);
    const request = { scope, purpose, withWorkload: access.workloads !== undefined };
    // A source with wrong settings fails before the cluster is read.
    await Promise.all(this.sources.map((source) => this.readerOf(source)));
    let model = buildModel(await collect(reader ?? this.api, server, request), scope);
    let diagnosis: Diagnosis | undefined;
    const diagnosed = () => (diagnosis ??= diagnose(model, this.inspection));
    for (const source of this.sources) {
      const sourceReader = await this.readerOf(source);
      const wanted = sourceReader.wanted(model, () => diagnosed().findings);
      // For a source that the user asked for, an empty list still says that it was read.
      if (!wanted.length && (source.id === 'logs' || source.id === 'refusedChanges')) continue;
      const reuseFor = reader ? sourceReader.reuseFor : undefined;
      const readings = await Promise.all(wanted.map((each) => this.read(source.id, each, reuseFor)));
      model = withReadings(model, { [source.id]: readings.flat() });
      diagnosis = undefined;
    }
    for (const verdict of diagnosed().verdicts) {
      if (isInDoubt(verdict)) this.inDoubt.add(verdict.cluster.key);
      else this.inDoubt.delete(verdict.cluster.key);
    }
    return diagnosed();
  }

  /** Adds what the sources say about these upgrades. Only the checks of a preflight read that. */
  async foresee(diagnosis: Diagnosis, proposals: Proposal[]): Promise<Diagnosis> {
    let { model } = diagnosis;
    for (const source of this.sources) {
      const readings = await (await this.readerOf(source)).foresee?.(proposals, model);
      const all = readings && [...(model.snapshot.contents[source.id] ?? []), ...readings];
      if (all) model = { ...model, snapshot: model.snapshot.with({ [source.id]: all }) };
    }
    return model === diagnosis.model ? diagnosis : { ...diagnosis, model };
  }

  private readerOf(source: Source<SourceId>): Promise<SourceReader<AnyReading>> {
    const reader = this.readers.get(source.id) ?? source.open(this.api, this.inspection.access);
    this.readers.set(source.id, reader);
    return reader;
  }

  private async read(id: SourceId, wanted: Wanted<AnyReading>, reuseFor?: number): Promise<AnyReading[]> {
    const { key, version } = wanted;
    const kept = this.kept.get(`${id} ${key}`);
    if (kept && reuseFor !== undefined) {
      const isQuiet = version !== undefined && kept.version === version && !this.inDoubt.has(key);
      if (isQuiet || this.api.now() - kept.at < reuseFor) return kept.readings;
    }
    const readings = await wanted.read();
    this.kept.set(`${id} ${key}`, { readings, version, at: this.api.now() });
    return readings;
  }
}

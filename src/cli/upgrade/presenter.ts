import type { Report } from '../../contract/report';
import { goalOf, type ClusterUpgrade } from '../../diagnosis/cluster-upgrade';
import type { Preflight } from '../../diagnosis/preflight';
import { splitKey } from '../../inventory/object';
import type { Model } from '../../model/model';
import { hasOwnGate } from '../../model/upgrade/gate';
import { allPrintable, printable } from '../../output/escape';
import { renderReport } from '../../output/render';
import { previewLines } from '../../output/text/repair';
import { paragraph, styleFor } from '../../output/text/style';
import { planStart } from '../../repairs/start-upgrade';
import { cleanText } from '../../report/clean-text';
import { preflightReport } from '../../report/preflight';
import { nameOfWave } from '../../report/upgrade';
import { groupBy, present } from '../../util/collections';
import type { Commands } from '../../util/shell';
import { formatDuration, formatTime } from '../../util/time';
import { listOf } from '../../util/words';
import type { Member, NextStep } from '../../workflows/upgrade/fleet-policy';
import type { UpgradeOptions } from '../definitions/upgrade';
import { clearFrame } from '../terminal/frame';
import { notice, printLines } from '../terminal/print';

const PHASES: Record<Member['phase'], string> = {
  waiting: 'waiting',
  starting: 'running',
  following: 'running',
  left: 'running',
  verifying: 'being tested',
  arrived: 'done',
  failed: 'failed',
};

export function headlineOf(members: Member[], step: NextStep, now: number): string {
  const counts = [...groupBy(members, ({ phase }) => PHASES[phase])].map(
    ([status, alike]) => `${alike.length} ${status}`,
  );
  const soak = step.do === 'soak' && `${nameOfWave(step.wave)} soaks for another ${formatDuration(step.until - now)}`;
  return present([counts.join(', '), soak]).join('; ');
}

/** How the flags were read. The command of --verify is not quoted, because it may hold a credential. */
export function describeControls({ soak, verify, notAfter }: UpgradeOptions, began: number): string {
  const closes = notAfter?.(began);
  return present([
    soak > 0 && `Each soak lasts ${formatDuration(soak)}.`,
    verify !== undefined && 'The command of --verify has to pass.',
    closes !== undefined && `No hop starts after ${formatTime(closes)}${closes < began ? ', which has passed' : ''}.`,
  ]).join(' ');
}

/** What a person sees before the run and between its hops. With a format for programs, that goes to stderr. */
export class Presenter {
  lastPreflight?: Preflight;
  private readonly stream: NodeJS.WriteStream;

  constructor(
    private readonly options: UpgradeOptions,
    private readonly commands: Commands,
  ) {
    const isText = options.output === 'text' || options.output === 'wide';
    // With stdout redirected, the person who is asked must still see the plan.
    const isAskedElsewhere = !options.yes && process.stdin.isTTY && !process.stdout.isTTY;
    this.stream = isText && !isAskedElsewhere ? process.stdout : process.stderr;
  }

  show(report: Report): void {
    clearFrame();
    this.stream.write(
      `${renderReport(report, this.options.output === 'wide' ? 'wide' : 'text', styleFor(this.stream))}\n`,
    );
  }

  /** Each hop's plan is shown once. One that does not pass is the final report. */
  preflight(preflight: Preflight): void {
    const isNew = preflight.proposal.className !== this.lastPreflight?.proposal.className;
    this.lastPreflight = preflight;
    if (isNew && preflight.verdict === 'passes') {
      this.show({ ...preflightReport(preflight, this.commands), command: 'upgrade' });
    }
  }

  /** The whole plan for one cluster: its first patch, or what is under way, and then every later hop. */
  cluster(upgrade: ClusterUpgrade, server: string, model: Model): void {
    const { preflight, hops, result, key } = upgrade;
    const style = styleFor(this.stream);
    const start = { goal: goalOf(upgrade) ?? '', reapply: this.options.reapply };
    const decision = preflight && planStart(preflight.proposal, start, model);
    if (preflight) this.preflight(preflight);
    if (decision?.kind === 'plan') {
      printLines(previewLines(allPrintable([decision.plan]), printable(server), style), this.stream);
    }
    const later = hops.slice(preflight ? 1 : 0).map(({ className }) => className);
    const sentences = present([
      !preflight && `${key} has a change under way, which is followed first: ${result.why ?? 'it is not complete'}.`,
      later.length > 0 &&
        `Then it is patched to ${later.join(', and to ')}, after a new preflight and without another question.`,
    ]);
    if (later.length) {
      printLines(
        sentences.flatMap((sentence) => paragraph(style, '', printable(cleanText({ sentence }).sentence))),
        this.stream,
      );
    }
  }
}

export function sayWhatGoesOn(upgrades: ClusterUpgrade[], commands: Commands): void {
  const going = upgrades.filter(({ result }) => result.status === 'under-way' || result.status === 'timed-out');
  const gated = upgrades.filter(({ result }) => result.diagnosis?.verdicts.some(({ cluster }) => hasOwnGate(cluster)));
  const free = going.filter((upgrade) => !gated.includes(upgrade));
  const [first] = free;
  if (first) {
    const { namespace, name } = splitKey(first.key);
    notice(
      `The upgrade of ${listOf(free.map(({ key }) => key))} goes on. To only watch it: ${commands.cso(['upgrade-check', name, '--wait'], namespace)}`,
    );
  }
  if (gated.length) {
    notice(
      `The plugin's gate annotation still holds ${listOf(gated.map(({ key }) => key))}, so no machine has been replaced. Once the addons are applied, \`kubectl cso fix\` removes it, whatever the state of their Pods.`,
    );
  }
  if (going.length || upgrades.some(({ result }) => result.status === 'not-started')) {
    notice('To continue, run `kubectl cso upgrade` again with the same flags, on any machine.');
  }
}

import type { Report } from '../../contract/report';
import type { ClusterUpgrade } from '../../diagnosis/cluster-upgrade';
import type { Preflight } from '../../diagnosis/preflight';
import { splitKey } from '../../inventory/object';
import { hasOwnGate } from '../../model/upgrade/gate';
import { renderReport } from '../../output/render';
import { styleFor } from '../../output/text/style';
import type { Dialog } from '../../repairs/engine/session';
import { preflightReport } from '../../report/preflight';
import { nameOfWave } from '../../report/upgrade';
import { groupBy, present } from '../../util/collections';
import type { Commands } from '../../util/shell';
import { formatDuration } from '../../util/time';
import { listOf } from '../../util/words';
import type { Member, NextStep } from '../../workflows/upgrade/wave-policy';
import { clearFrame } from '../terminal/frame';
import type { LiveView } from '../terminal/live-view';
import { notice } from '../terminal/print';
import type { UpgradeOptions } from './planning';

export function headlineOf(members: Member[], step: NextStep, now: number): string {
  const counts = [...groupBy(members, ({ status }) => (status === 'recovering' ? 'running' : status))].map(
    ([status, alike]) => `${alike.length} ${status}`,
  );
  const soak =
    step.action === 'soak' && `${nameOfWave(step.wave)} soaks for another ${formatDuration(step.until - now)}`;
  return present([counts.join(', '), soak]).join('; ');
}

/** What a person sees before the run and between its hops. With a format for programs, that goes to stderr. */
export class Presenter {
  lastPreflight?: Preflight;
  private readonly stream: NodeJS.WriteStream;

  constructor(
    private readonly view: LiveView,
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

  dialog(base: Dialog): Dialog {
    return { ...base, confirm: () => this.view.aside(() => base.confirm()) };
  }
}

export function sayWhatGoesOn(upgrades: ClusterUpgrade[], commands: Commands): void {
  const going = upgrades.filter(({ standing }) => standing.status === 'under-way' || standing.status === 'timed-out');
  const gated = upgrades.filter(({ standing }) =>
    standing.diagnosis?.verdicts.some(({ cluster }) => hasOwnGate(cluster)),
  );
  const free = going.filter((upgrade) => !gated.includes(upgrade));
  const [first] = free;
  if (first) {
    const { namespace, name } = splitKey(first.key);
    notice(
      `The upgrade of ${listOf(free.map(({ key }) => key))} goes on. To follow it: ${commands.cso(['upgrade-check', name, '--wait'], namespace)}`,
    );
  }
  if (gated.length) {
    notice(
      `The plugin's gate annotation still holds ${listOf(gated.map(({ key }) => key))}, so no machine has been replaced. Once the addon stages have run, \`kubectl cso fix\` removes it, whatever the state of their Pods.`,
    );
  }
  if (going.length) notice('The same command continues from here, also on another machine.');
}

import type { ClusterReport } from '../../contract/cluster';
import type { RecordEvent } from '../../contract/record';
import { allPrintable } from '../../output/escape';
import type { Format } from '../../output/formats';
import { eventLine, frameLines } from '../../output/text/live-view';
import { styleFor } from '../../output/text/style';
import type { Listener } from '../../workflows/history/timeline';
import { clearFrame, drawFrame } from './frame';
import { isInteractive, notice } from './print';

/** Shows a running upgrade on stderr: a view that is redrawn on a terminal, and elsewhere one line for each step. */
export class LiveView implements Listener {
  private headline?: string;
  private readonly started = performance.now();
  private clusters: ClusterReport[] = [];
  private isPaused = false;

  constructor(private readonly options: { redraws: boolean; wide: boolean }) {
    if (options.redraws) process.stderr.on('resize', () => this.draw());
  }

  event(event: RecordEvent): void {
    const isInFrame = event.type === 'state' || event.type === 'step';
    if (this.options.redraws && isInFrame) return;
    notice(eventLine(event, performance.now() - this.started));
    this.draw();
  }

  status(clusters: ClusterReport[]): void {
    this.clusters = clusters;
    this.draw();
  }

  /** Sets the line about the run as a whole. */
  describe(headline: string): void {
    this.headline = headline;
    this.draw();
  }

  close(): void {
    this.isPaused = true;
    clearFrame();
  }

  private draw(): void {
    const { clusters, headline, options } = this;
    if (!options.redraws || this.isPaused || (!clusters.length && !headline)) return;
    const frame = { clusters, headline, elapsed: performance.now() - this.started, wide: options.wide };
    drawFrame(frameLines(allPrintable(frame), styleFor(process.stderr)));
  }
}

export const liveViewFor = ({ verbose, output }: { verbose?: boolean; output: Format }): LiveView =>
  new LiveView({ redraws: isInteractive(process.stderr) && !verbose, wide: output === 'wide' });

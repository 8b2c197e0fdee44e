const misses = [];

export const seconds = (value) => (value < 1 ? `${Math.round(value * 1000)} ms` : `${value.toFixed(2)} s`);
export const mebibytes = (value) => `${Math.round(value)} MiB`;
export const isAllMet = () => misses.length === 0;

export function startTable() {
  console.log('| Case | Plugin | Against | Ratio | Limit |\n| --- | --- | --- | --- | --- |');
}

export function report(name, measured, against, ratio, limit, isMet) {
  if (!isMet) misses.push(name);
  console.log(`| ${[name, measured, against, ratio, isMet ? limit : `${limit}: MISSED`].join(' | ')} |`);
}

export function reportRatio(name, ours, theirs, most) {
  const ratio = ours.seconds / theirs.seconds;
  report(name, seconds(ours.seconds), seconds(theirs.seconds), `${ratio.toFixed(2)} ×`, `${most} ×`, ratio <= most);
}

export function reportPeak(name, peak, most, against?) {
  report(name, mebibytes(peak), against ? mebibytes(against) : '', '', mebibytes(most), peak > 0 && peak <= most);
}

export const reportCpuRatio = (name, ours, theirs, most) =>
  reportRatio(`${name}, CPU time`, { seconds: ours.cpu }, { seconds: theirs.cpu }, most);

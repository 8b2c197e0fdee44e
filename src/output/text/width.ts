const WITHOUT_TERMINAL = 100;
const LEAST = 40;

export function widthOf(stream?: NodeJS.WriteStream): number {
  return Math.max((stream?.isTTY && stream.columns) || Number(process.env.COLUMNS) || WITHOUT_TERMINAL, LEAST);
}

const significant = (number) => Number(number.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });
const UNITS = [
  ['s', 1],
  ['ms', 1e-3],
  ['µs', 1e-6],
  ['ns', 1e-9],
];

function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? UNITS.at(-1);
  return `${significant(seconds / size)} ${unit}`;
}

export const megabytes = (bytes) => `${significant(bytes / 1e6)} MB`;
export const factor = (ratio) => `${significant(ratio)}×`;
const shown = ({ seconds, bytes }) => duration(seconds) + (bytes ? `, ${megabytes(bytes)}` : '');
export const resultOf = (met) => (met ? 'met' : '**missed**');

/** One of the few rows that docs/performance.md shows. */
export const headline = (row) => ({ ...row, headline: true });

/** A figure with no target. */
export function plain(work, ours) {
  return { work, ours: shown(ours) };
}

/** Ours must be at least `least` times as fast as a peer, which may be missing. */
export function faster(work, ours, name, theirs, least) {
  const row = { ...plain(work, ours), target: least && `≥ ${least}× as fast` };
  if (!theirs) return { ...row, beside: name, result: 'peer missing' };
  const speed = theirs.seconds / ours.seconds;
  const memory = ours.bytes && theirs.bytes ? `, ${factor(ours.bytes / theirs.bytes)} the memory` : '';
  const ratio = `${factor(speed)} as fast${memory}`;
  return { ...row, beside: `${name}: ${shown(theirs)}`, ratio, result: least && resultOf(speed >= least) };
}

/** Ours may take at most `most` times as long as a baseline. */
export function within(work, ours, name, baseline, most) {
  const ratio = ours.seconds / baseline.seconds;
  return {
    ...plain(work, ours),
    beside: `${name}: ${shown(baseline)}`,
    ratio: `${factor(ratio)} the time`,
    target: most && `≤ ${most}× the time`,
    result: most && resultOf(ratio <= most),
  };
}

export function memoryUnder(work, { bytes }, most) {
  const row = { work: `${work}: memory`, target: `< ${megabytes(most)}` };
  return bytes
    ? { ...row, ours: megabytes(bytes), result: resultOf(bytes < most) }
    : { ...row, result: 'GNU time missing' };
}

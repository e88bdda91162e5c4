import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../measure/scratch.js';
import { times } from './random.js';

const SAMPLE_ID = '20260314-gate';
const SAMPLE = path.join(ROOT, 'examples/evidence/runs', SAMPLE_ID);
const DAY_MS = 86_400_000;

/** Copies of the sample run under `evidence/`, as path → text. Each has its own id, day, revisions and digests. */
export function recordFiles(count) {
  const samples = fs
    .readdirSync(SAMPLE, { recursive: true })
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => [file, fs.readFileSync(path.join(SAMPLE, file), 'utf8')]);

  const runs = times(Math.ceil(count / samples.length), (index) => {
    const day = new Date(Date.UTC(2025, 0, 1) + (index % 365) * DAY_MS).toISOString().slice(0, 10);
    const id = `${day.replaceAll('-', '')}-gate-${index}`;
    const rehashed = (hex) =>
      createHash('sha256')
        .update(hex + id)
        .digest('hex')
        .slice(0, hex.length);
    return samples.map(([file, text]) => [
      `evidence/${id}/${file}`,
      text
        .replaceAll('2026-03-14', day)
        .replaceAll(SAMPLE_ID, id)
        .replace(/\b[0-9a-f]{40,64}\b/g, rehashed),
    ]);
  });
  return Object.fromEntries(runs.flat().slice(0, count));
}

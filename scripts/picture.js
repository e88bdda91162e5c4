// Draws docs/failing-run.svg from what the built command line prints for the README's rule.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const ROOT = path.join(import.meta.dirname, '..');
const [, RULES] = /```yaml\n(.*?)```/s.exec(fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8'));

const [CELL, LINE, MARGIN] = [7.8, 20, 18];
const COLOURS = { 2: '#9198a1', 31: '#ff7b72', 32: '#3fb950', 33: '#d29922', 34: '#58a6ff', 36: '#39c5cf' };

function failingRun() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rulegate-'));
  try {
    fs.mkdirSync(path.join(folder, 'rules'));
    fs.writeFileSync(path.join(folder, 'rules/vpn.yml'), RULES);
    const asTerminal = '--import=data:text/javascript,process.stdout.isTTY=true';
    const { status, stdout, stderr } = spawnSync(process.execPath, [asTerminal, path.join(ROOT, 'dist/cli/index.js')], {
      cwd: folder,
      env: { ...process.env, NO_COLOR: '', TERM: 'xterm' },
      encoding: 'utf8',
    });
    if (status !== 1 || !stdout.includes('case/matched')) throw new Error(`No case failed:\n${stdout}${stderr}`);
    return stdout;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** A line as pieces of text, each with the style codes that precede it. */
function piecesOf(line) {
  return `0m${line}`.split('\u001b[').map((piece) => {
    const end = piece.indexOf('m');
    return { codes: piece.slice(0, end).split(';'), text: piece.slice(end + 1) };
  });
}

function span({ codes, text }) {
  const colour = COLOURS[codes.at(-1)];
  const style = (colour ? ` fill="${colour}"` : '') + (codes.includes('1') ? ' font-weight="bold"' : '');
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return style ? `<tspan${style}>${escaped}</tspan>` : escaped;
}

const lines = `$ rulegate\n${failingRun().trimEnd()}`.split('\n').map(piecesOf);
const longest = Math.max(...lines.map((pieces) => pieces.map(({ text }) => text).join('').length));
const [width, height] = [Math.ceil(longest * CELL) + 2 * MARGIN, lines.length * LINE + 2 * MARGIN];
const texts = lines.map(
  (pieces, index) =>
    `<text x="${MARGIN}" y="${MARGIN + 14 + index * LINE}" xml:space="preserve">${pieces.map(span).join('')}</text>`,
);
fs.writeFileSync(
  path.join(ROOT, 'docs/failing-run.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>rulegate names a failing case, and shows the condition that decided it</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g fill="#e6edf3" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13">
${texts.join('\n')}
</g>
</svg>
`,
);

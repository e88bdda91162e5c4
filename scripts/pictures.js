// The README's pictures, drawn from what the built command line prints for the README's own examples.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const ROOT = path.join(import.meta.dirname, '..');
const [CELL, LINE, MARGIN] = [7.8, 20, 18];
const COLOURS = { 2: '#9198a1', 31: '#ff7b72', 32: '#3fb950', 33: '#d29922', 34: '#58a6ff', 36: '#39c5cf' };
const AS_TERMINAL = '--import=data:text/javascript,process.stdout.isTTY=true';
const AUTHOR = ['-c', 'user.name=docs', '-c', 'user.email=docs@example.invalid', '-c', 'commit.gpgSign=false'];

/** The output on a rule file, with `base` as its committed version if that is given. It must name `code`. */
function outputOn({ file, text, base, code }) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'rulegate-'));
  const git = (...args) => execFileSync('git', [...AUTHOR, ...args], { cwd, stdio: 'pipe' });
  try {
    fs.mkdirSync(path.join(cwd, 'rules'));
    if (base) {
      fs.writeFileSync(path.join(cwd, file), base);
      git('init', '--initial-branch=main');
      git('add', '--all');
      git('commit', '--no-verify', '--message=base');
    }
    fs.writeFileSync(path.join(cwd, file), text);
    const args = base ? ['--base', 'main'] : [];
    const env = { ...process.env, NO_COLOR: '', TERM: 'xterm' };
    const call = [AS_TERMINAL, path.join(ROOT, 'dist/cli/index.js'), ...args];
    const { stdout, stderr } = spawnSync(process.execPath, call, { cwd, env, encoding: 'utf8' });
    if (!stdout.includes(code)) throw new Error(`The README's example gives no ${code}:\n${stdout}${stderr}`);
    return `${['$ rulegate', ...args].join(' ')}\n${stdout.trimEnd()}`;
  } finally {
    fs.rmSync(cwd, { recursive: true });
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

function drawn(title, output) {
  const lines = output.split('\n').map(piecesOf);
  const longest = Math.max(...lines.map((pieces) => pieces.map(({ text }) => text).join('').length));
  const [width, height] = [Math.ceil(longest * CELL) + 2 * MARGIN, lines.length * LINE + 2 * MARGIN];
  const texts = lines.map(
    (pieces, index) =>
      `<text x="${MARGIN}" y="${MARGIN + 14 + index * LINE}" xml:space="preserve">${pieces.map(span).join('')}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>${title}</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g fill="#e6edf3" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13">
${texts.join('\n')}
</g>
</svg>
`;
}

/** The text of each picture, by its path. */
export default function pictures() {
  const readme = fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8');
  const [, rules] = /```yaml\n(.*?)```/s.exec(readme);
  const [, edit] = /```diff\n(.*?)```/s.exec(readme);
  const [base, text] = [/^\+.*\n/gm, /^-.*\n/gm].map((otherSide) => edit.replace(otherSide, '').replace(/^./gm, ''));
  const failing = outputOn({ file: 'rules/vpn.yml', text: rules, code: 'case/matched' });
  const changed = outputOn({ file: 'rules/archive.yml', text, base, code: 'change/narrowed' });
  const finding = changed.split('\n\n').find((paragraph) => paragraph.includes('change/narrowed'));
  return {
    'docs/failing-run.svg': drawn('rulegate names a failing case, and shows the condition that decided it', failing),
    'docs/changed-rule.svg': drawn('rulegate shows an event that the edited rule no longer matches', finding),
  };
}

import { project } from './project.js';

/** A rule file with an ignore on each line that holds a suspect value, so that cases are drafted for it. */
export async function withValuesMeant(text) {
  const { findings } = await project({ 'rules/a.yml': text }).gate();
  const suspect = findings.filter(({ code, level }) => code.startsWith('suspect/') && level === 'warning');
  const codes = new Map(suspect.map(({ line, code }) => [line - 1, code]));
  return text
    .split('\n')
    .map((line, index) => (codes.has(index) ? `${line} # rulegate-ignore ${codes.get(index)}: meant` : line))
    .join('\n');
}

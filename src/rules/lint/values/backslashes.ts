// Backslashes that are one too many or too few, and stars that are no wildcards.
import { characterName } from '../../../text/lookalikes.js';
import { anchorsOf, hasWildcards, holdsPath, matchAt, type Slip, spelt, type WrittenValue } from './slip.js';

const code = 'suspect/backslash';
const DOUBLE_QUOTED = /"(?:[^"\\]|\\.){0,2000}"/sy;
/** The letters that YAML turns into a character after a backslash, and those characters. */
const LETTERS = '0abtnvfreNLP_';
const CHARACTERS = '\0\x07\b\t\n\v\f\r\x1b\x85\u2028\u2029\xa0';

export function controlEscape({ term, source }: WrittenValue): Slip | undefined {
  if (source.style !== 'double') return undefined;
  const written = matchAt(DOUBLE_QUOTED, source.text, source.at).slice(1, -1);
  for (const { 1: letter = '', index } of written.matchAll(/\\(.)/gs)) {
    const character = CHARACTERS[LETTERS.indexOf(letter)];
    if (character === undefined) continue;
    const after = written.slice(index + 2, index + 4);
    // These are often meant. One that starts a word of a path or an account is not.
    const inWord = /^[a-z]/.test(after) && term.operator !== 'regex';
    const inName =
      holdsPath(term) ||
      /^(?:[a-zA-Z]:|[A-Z][A-Z\d -]+$|$)/.test(written.slice(0, index)) ||
      /(?:user|name)$/i.test(term.field.path);
    if ('tnr'.includes(letter) ? !inWord || !inName : '0e'.includes(letter) && !inWord) continue;
    const message = `In double quotes, \`\\${letter}\` is ${characterName(character)}, and no backslash. Write ${spelt(written.replace(/\\(["\\])/g, '$1'))}.`;
    return { code, message };
  }
  return undefined;
}

export function backslashCount({ term, value, source }: WrittenValue): Slip | undefined {
  if (!value.includes('\\') || term.operator === 'regex') return undefined;
  if (!hasWildcards(term)) {
    // Two at the start of a word are a network path, and a text with single ones too has been counted.
    const doubled = /[\w:$]\\\\(?!\\)/.test(value) && !/(?<!\\)\\(?!\\)/.test(value);
    if (!doubled) return undefined;
    const why =
      source.style === 'double'
        ? 'Four backslashes in double quotes are two'
        : 'Only double quotes make one backslash of two';
    return { code, message: `${why}, so this value has both. Write ${spelt(value.replaceAll('\\\\', '\\'))}.` };
  }
  if (anchorsOf(term).start && /^\\\\(?:[\w.$-]+|\\?[?*])\\/.test(value)) {
    const message = `Two backslashes stand for one, so this value starts with one. For a network or device path, write ${spelt(`\\\\${value}`)}.`;
    return { code, message };
  }
  if (holdsPath(term) && /^[a-z]:\\{4}\w/i.test(value)) {
    const message = `Four backslashes stand for two, where a path has one. Write ${spelt(value.replaceAll('\\'.repeat(4), '\\'))}.`;
    return { code, message };
  }
  if (!holdsPath(term) && !(anchorsOf(term).start && /^[a-z]:\\\S*$/i.test(value))) return undefined;
  const meant = value.replace(/(?<!\\)(?:\\\\)?\\\*/g, '\\\\*');
  const message = `\`\\*\` is a star itself, and no backslash before a wildcard. Write ${spelt(meant)}.`;
  return meant === value ? undefined : { code, message };
}

/** A name between `^` and `$`, or a file's extension before `$`, as a regular expression would have it. */
export function idleAnchors({ term, value }: WrittenValue): Slip | undefined {
  if (term.operator === 'regex') return undefined;
  const [, name] = /^\^([\w-]+)\$$/.exec(value) ?? [];
  const meant = name ?? value.replace(/\\(\.[a-z\d]{2,4})\$$/i, '$1').replace(/^\^/, '');
  if (name === undefined && !/\\\.[a-z\d]{2,4}\$$/i.test(value)) return undefined;
  const marks = value.startsWith('^') ? '`^` and `$` are ordinary characters' : '`$` is an ordinary character';
  const message = `This value is no regular expression, so ${marks} in it. Write ${spelt(meant)}.`;
  return { code: 'suspect/wildcard', message };
}

export function idleWildcard({ term, value }: WrittenValue): Slip | undefined {
  if (!value.includes('*') || hasWildcards(term) || term.operator === 'regex') return undefined;
  // A star by itself, a row of them and the marks of a comment are common in logs.
  if (/(?:^|\s)\*(?:\s|$)|\*\*|^\/\*|\*\/$|\*\/\*/.test(value) || !/[a-z\d]/i.test(value)) return undefined;
  const [, open = '', core = '', close = ''] = /^(\^?\.\*|\*)?(.*?)(\*)?$/s.exec(value) ?? [];
  if (/\s/.test(value) && open === '' && !/\w\.?\*$/.test(value)) return undefined;
  const { start, end } = anchorsOf(term);
  const [atStart, atEnd] = [start && open === '', end && close === ''];
  const operator = atStart ? 'starts_with' : atEnd ? 'ends_with' : 'contains';
  const [head = '', ...rest] = core.split('*');
  const tail = rest.pop();
  const parts =
    tail === undefined
      ? [[operator, open.includes('.') && close ? core.replace(/\.$/, '') : core]]
      : [
          [atStart ? 'starts_with' : 'contains', head],
          ...rest.slice(0, 2).map((part) => ['contains', part]),
          [atEnd ? 'ends_with' : 'contains', tail],
        ];
  const written = parts.map(([name, text = '']) => `\`${name}: ${spelt(text).slice(1)}`).join(' and ');
  const where =
    parts.length > 1 ? ', under `all`' : term.values.length > 1 ? ', as a condition of its own under `any`' : '';
  return {
    code: 'suspect/wildcard',
    message: `\`*\` is an ordinary character here, and no wildcard. Write ${written}${where}.`,
  };
}

import { inBackticks } from '../../text/words.js';
import type { Dialect } from '../../yaml/dialect.js';
import { RULE_FILE_LIMITS } from '../../yaml/limits.js';
import { scalarText11, withLines11 } from '../../yaml/version-1-1.js';
import { plainType, taggedType } from './scalar-type.js';

const QUOTE_IT = ' If it is meant as text, put it in quotes.';

/** YAML as the engine's library, go-yaml, reads it. What the engine refuses is always a fault here. */
export const GO_YAML: Dialect = {
  typeOf: (text, plain, tag) => (tag && tag !== '!' ? taggedType(tag, text) : plain ? plainType(text) : 'text'),
  textOf: (token, faults) => scalarText11(token, faults, true),
  prepare: (text, faults) => withLines11(text, faults, 'The engine'),
  aliasKeyIsName: true,
  limits: RULE_FILE_LIMITS,
  refusals: {
    secondDocument:
      'The engine takes one YAML document a file, and this `---` starts a second. Delete it or split the file.',
    earlyEnd: 'The engine takes no `...` before the first document. Delete it.',
    byteOrderMark: 'A byte-order mark may stand only at the start of a file. Delete it.',
    tab: 'The engine takes no tab here, even on a blank or comment line. Indent with spaces.',
    tabAsIndent: 'The engine takes no tab here. Indent with spaces.',
    tightColon: 'The engine needs a space after this `:`.',
    questionMark: 'Inside brackets, text that starts with `?` needs quotes.',
    flowText(text) {
      const why = text.startsWith(':') ? 'starts with `:`' : 'holds a `?`';
      return `${inBackticks(text)} needs quotes: inside brackets, the engine takes no bare text that ${why}.`;
    },
    directive: (written) => `The engine does not take ${inBackticks(written)} here. Delete the line.`,
    tag: (written) => `${inBackticks(written)} starts a tag that the engine cannot read.${QUOTE_IT}`,
    anchorName: (written) =>
      `${inBackticks(written)} is no anchor name: the engine allows only letters, digits, \`_\` and \`-\`.${QUOTE_IT}`,
    unknownAlias: (written, hint) => `${inBackticks(written)} names no anchor above it.${hint || QUOTE_IT}`,
  },
};

import { isText, type Keys } from '../../rules/read/keys.js';
import { chargeChecks, MOST_FILE_CHECKS } from '../../rules/read/timeline-budget.js';
import type { RuleItem } from '../../rules/ruleset.js';
import type { SourceText } from '../../text/source-text.js';
import { isNull, type Mapping, type Scalar } from '../../yaml/node.js';
import { readYaml } from '../../yaml/read.js';
import { readOwnCases } from '../cases/own.js';
import { SigmaCaseReader } from '../cases/reader.js';
import { readCorrelation } from '../correlation/read.js';
import type { Reference, SigmaFile, SigmaFilter, SigmaHeader, SigmaRule } from '../rule.js';
import { PYYAML } from '../yaml.js';
import { readDetection } from './detection.js';
import { documentsOf, isSigmaDocument } from './documents.js';
import { openKeys, readHeader, requireKey } from './header.js';
import { SigmaReader } from './reader.js';

const NOT_SIGMA =
  'This is no Sigma rule, filter or correlation. Move it out of the rule folders, or list it under `exclude`.';

/** Reports every fault, and loads every rule and filter that has none. */
export function readSigmaFile(source: SourceText, keepYaml: boolean): SigmaFile {
  const reader = new SigmaReader(source);
  const yaml = readYaml(source.text, PYYAML);
  const { documents, faults, aliasSize } = yaml;
  const written = documents.find((node) => !isNull(node));
  if (written && !documents.some(isSigmaDocument)) reader.refuse('refused/not-a-rule-file', written.at, '', NOT_SIGMA);
  else for (const { code, at, message } of faults) reader.refuse(code, at, '', message);
  const broken = reader.refusals > 0;

  const items: RuleItem<SigmaRule>[] = [];
  const filters: SigmaFilter[] = [];
  const caseReader = new SigmaCaseReader(source);
  const asWritten = new Set(documents);
  for (const { kind, node } of documentsOf(reader, broken ? [] : documents)) {
    const before = reader.refusals;
    const { header, keys } = readHeader(reader, node, kind !== 'correlation');
    const { values } = caseReader;
    const { cases, faults: caseFaults, samples } = readOwnCases(caseReader, node, header.id, kind);
    // A template or a repeat has the same cases read again for each rule.
    if (!asWritten.has(node)) reader.affords(caseReader.values - values, node.at);
    if (kind === 'filter') {
      const filter = readFilter(reader, header, keys, node);
      if (filter && reader.refusals === before) filters.push(filter);
      for (const fault of caseFaults) reader.findings.push(fault);
      continue;
    }
    const logic = kind === 'rule' ? readPlainLogic(reader, keys, node) : readCorrelation(reader, node);
    const item = { id: header.id, at: header.at.id };
    if (!logic || reader.refusals > before) {
      items.push(item);
      continue;
    }
    const known = caseReader.findings.length;
    chargeChecks(caseReader, logic.stages, cases);
    const rule = {
      ...header,
      ...logic,
      accepts: ANY_EVENT,
      filters: [],
      cases: caseReader.spent.checks > MOST_FILE_CHECKS ? [] : cases,
      caseFaults: caseFaults.concat(caseReader.findings.slice(known)),
      samples,
      file: source,
      index: items.length,
    };
    items.push({ ...item, rule });
  }
  const findings = reader.findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  return { source, items, filters, findings, broken, aliasSize, yaml: keepYaml ? yaml : undefined };
}

const ANY_EVENT = (): boolean => true;

function readPlainLogic(
  reader: SigmaReader,
  keys: Keys,
  document: Mapping,
): Pick<SigmaRule, 'kind' | 'stages' | 'detection'> | undefined {
  const node = requireKey(keys, 'detection', document) && keys.get('detection');
  const detection = node ? readDetection(reader, node, 'detection') : undefined;
  return (
    detection && {
      kind: 'plain',
      stages: [{ ...keys.written('detection'), name: '', term: detection.term }],
      detection,
    }
  );
}

function readFilter(reader: SigmaReader, header: SigmaHeader, owner: Keys, document: Mapping): SigmaFilter | undefined {
  const node = requireKey(owner, 'filter', document) && owner.get('filter');
  const keys = node && openKeys(reader, node, 'filter');
  if (!keys) return undefined;
  const rules: Reference[] = [];
  const add = ({ at, text }: Scalar): number => rules.push({ file: reader.file, at, part: 'filter.rules', name: text });
  const named = requireKey(keys, 'rules', node) && keys.get('rules');
  if (!named || !isText(named)) keys.eachText('rules', Infinity, add);
  else if (named.text.toLowerCase() !== 'any') add(named);
  const detection = readDetection(reader, node, 'filter');
  return detection && { ...header, file: reader.file, rules, detection };
}

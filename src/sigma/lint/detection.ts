// The mistakes that reading a detection can find.
import type { Finding } from '../../report/finding.js';
import { Clashes } from '../../rules/lint/clashes.js';
import { constantGroups } from '../../rules/lint/constant.js';
import { logicFaults } from '../../rules/lint/logic.js';
import { sameLogic } from '../../rules/lint/same-logic.js';
import type { Subject } from '../../rules/lint/subject.js';
import { valueFaults } from '../../rules/lint/values/values.js';
import { pointingAt } from '../../rules/rule.js';
import type { Ruleset } from '../../rules/ruleset.js';
import type { Term } from '../../rules/term.js';
import { LOGSOURCE_KEYS, type SigmaDetection, type SigmaFile, type SigmaHeader, type SigmaRule } from '../rule.js';
import { SIGMA_WORDING } from '../wording.js';
import { conditionFaults } from './condition.js';
import { conversionFaults } from './conversion.js';
import { fieldFaults } from './fields.js';
import { holdsOneValue } from './windows-fields.js';

export function detectionFaults(rule: SigmaRule): Finding[] {
  const {
    detection,
    filters,
    stages: [stage],
  } = rule;
  if (!detection || !stage) return [];
  const found = ownFaults(rule, detection, 'rule');
  if (filters.length === 0 || found.some(({ code }) => code === 'quiet/never-true' || code === 'suspect/contradiction'))
    return found;
  // A filter is there to cover a part of the rule, so only one that leaves nothing of it is a fault.
  const filtered = subjectOf(rule, stage.term, 'rule');
  const whole = filtered.clashes.mayBeIn(stage.term) ? constantGroups(filtered) : [];
  const { line, column, file } = pointingAt(rule, stage.term);
  return found.concat(whole.filter((one) => one.file === file && one.line === line && one.column === column));
}

/** What filters say by themselves, and rules that repeat another. */
export function rulesetFaults({ files, rules }: Ruleset<SigmaRule>, base?: Ruleset): Finding[] {
  const filters = (files as readonly SigmaFile[]).flatMap((file) => file.filters ?? []);
  return filters
    .flatMap((filter) => ownFaults(filter, filter.detection, 'filter'))
    .concat(sameLogic(rules, ({ logsource }) => LOGSOURCE_KEYS.map((key) => logsource[key]).join('/'), base));
}

function ownFaults(rule: SigmaHeader, detection: SigmaDetection, noun: Subject['noun']): Finding[] {
  const logic = logicFaults(subjectOf(rule, detection.term, noun));
  return logic.concat(
    conditionFaults(rule, detection, logic),
    fieldFaults(rule, detection),
    valueFaults(rule, detection.term),
    conversionFaults(rule, detection),
  );
}

function subjectOf(rule: SigmaHeader, term: Term, noun: Subject['noun']): Subject {
  return {
    rule,
    term,
    noun,
    wording: SIGMA_WORDING,
    holdsOneValue: ({ path }) => holdsOneValue(rule.logsource, path),
    clashes: new Clashes(),
  };
}

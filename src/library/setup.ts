import type { Policy } from '../gate/assess.js';
import { RuleCache } from '../gate/cache.js';
import { includeRoots } from '../gate/include-roots.js';
import { loadRuleset, skippedFile } from '../gate/load.js';
import type { Finding } from '../report/finding.js';
import type { Levels } from '../report/levels.js';
import type { Rule as CoreRule } from '../rules/rule.js';
import { isRuleFileName, MOST_FILE_BYTES, type Ruleset } from '../rules/ruleset.js';
import { BUILT_IN_CONTRACT } from '../seagull/contract/built-in.js';
import type { Contract } from '../seagull/contract/contract.js';
import { withDeclaredForms } from '../seagull/contract/forms.js';
import type { OpenProto } from '../seagull/contract/proto-set.js';
import { readContract } from '../seagull/contract/proto.js';
import { seagull } from '../seagull/language.js';
import type { SeagullRule } from '../seagull/rule.js';
import { settingsFaults } from '../settings/file.js';
import { portable, type Settings, withDefaults } from '../settings/settings.js';
import { sigma } from '../sigma/language.js';
import type { SigmaRule as LoadedSigmaRule } from '../sigma/rule.js';
import { byBytes, byteLength } from '../text/bytes.js';
import { SourceText } from '../text/source-text.js';
import { inBackticks, listed } from '../text/words.js';
import { checkedSigmaEvent, type EventCheck, eventCheckFor } from './event-check.js';
import type { Files, Options, Rule, SigmaOptions, SigmaRule } from './types.js';

const OPTIONS = {
  seagull: [
    'language',
    'contract',
    'contract_message',
    'contract_roots',
    'contract_forms',
    'timelines',
    'untested',
    'levels',
    'engine',
  ],
  sigma: ['language', 'untested', 'levels'],
};

export interface LibraryPolicy extends Policy {
  readonly levels: Levels;
  readonly checked: EventCheck;
  /** What a caller sees of a rule that `language` loaded. */
  readonly publicRule: (rule: CoreRule) => Rule | SigmaRule;
}

/** Throws a `TypeError` for wrong options. Faults in the contract's text come back as findings. */
export function policyOf(options: Options | SigmaOptions): LibraryPolicy | Finding[] {
  const isSigma = options.language === 'sigma';
  const known = isSigma ? OPTIONS.sigma : OPTIONS.seagull;
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const names = listed(known.map(inBackticks));
    throw new TypeError(
      `There is no option ${inBackticks(unknown)}${isSigma ? ' for Sigma' : ''}. There are ${names}.`,
    );
  }
  const { contract: protos, language = 'seagull', ...given } = { contract: undefined, ...options };
  if (!Object.hasOwn(OPTIONS, language)) throw new TypeError('`language` takes `seagull` or `sigma`.');
  const faults = settingsFaults(given).map(({ message }) => message);
  if (faults.length > 0) throw new TypeError(faults.join('\n'));
  const settings = withDefaults(given);

  // With no base to compare with, every rule is a changed one.
  const mustHaveCases = (): boolean => settings.untested !== 'report';
  const common = { cache: new RuleCache(), mustHaveCases, levels: settings.levels };
  if (isSigma) return { ...common, language: sigma(), checked: checkedSigmaEvent, publicRule: publicSigmaRule };

  const read = protos === undefined ? BUILT_IN_CONTRACT : contractIn(protos, settings);
  const contract = Array.isArray(read) ? read : withDeclaredForms(read, settings.contract_forms);
  if (Array.isArray(contract)) return contract;
  const publicRule = (rule: CoreRule): Rule => publicSeagullRule(rule as SeagullRule);
  return { ...common, language: seagull(contract, settings), checked: eventCheckFor(contract), publicRule };
}

function publicSeagullRule(rule: SeagullRule): Rule {
  const { id, revision, texts, kind, severity, status, file, at } = rule;
  const named = { id, revision: Number(revision), name: texts.name, class: rule.class };
  return { ...named, kind, severity, status, file: file.file, line: file.line(at.id) };
}

function publicSigmaRule(rule: CoreRule): SigmaRule {
  const { id, title, window, severity, status, file, at } = rule as LoadedSigmaRule;
  return {
    id,
    title,
    kind: window ? 'correlation' : 'plain',
    severity,
    status,
    file: file.file,
    line: file.line(at.id),
  };
}

function contractIn(protos: NonNullable<Options['contract']>, settings: Settings): Contract | Finding[] {
  const texts = new Map(Object.entries(typeof protos === 'string' ? { 'contract.proto': protos } : protos));
  const [[path, text] = ['contract.proto', '']] = texts;
  const open: OpenProto = (other) => {
    const found = texts.get(other);
    return found === undefined ? undefined : { path: other, text: found };
  };
  const roots = settings.contract_roots.map(portable);
  return readContract({ path, text }, settings.contract_message, open, () => includeRoots(path, roots, open));
}

export function rulesetIn(files: Files, { language, cache }: LibraryPolicy): Ruleset {
  const texts: SourceText[] = [];
  const findings: Finding[] = [];
  // With the lowest character for `/`, the order is the engine's: depth first, by name.
  const inOrder = Object.entries(files).sort(([a], [b]) => byBytes(a.replaceAll('/', '\0'), b.replaceAll('/', '\0')));
  for (const [file, content] of inOrder) {
    if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
      throw new TypeError(`Rule files are given as path → text or bytes, and ${inBackticks(file)} has neither.`);
    }
    if (!isRuleFileName(file)) findings.push(skippedFile(file));
    else if ((typeof content === 'string' ? byteLength(content) : content.length) > MOST_FILE_BYTES) {
      const message = `${inBackticks(file)} is larger than the limit of ${MOST_FILE_BYTES / 2 ** 20} MiB.`;
      findings.push({ level: 'error', code: 'limit/file-size', message, file });
    } else texts.push(SourceText.of(file, content));
  }
  const named = new Set<string | undefined>();
  const open = (path: string): SourceText | Finding => {
    if (!Object.hasOwn(files, path))
      return { level: 'error', code: 'setup/missing-path', message: `${inBackticks(path)} does not exist.` };
    named.add(path);
    return SourceText.of(path, files[path] ?? '');
  };
  const whole = loadRuleset({ texts, findings, open }, language, cache);
  if (named.size === 0) return whole;
  // Only now is it known which files are the rules' samples, with their lists, pipelines and filters.
  const ruleFiles = whole.files.filter(({ source, items }) => items.length > 0 || !named.has(source.file));
  const own = findings.filter(({ code, file }) => code !== 'quiet/skipped-file' || !named.has(file));
  return loadRuleset({ texts: ruleFiles.map(({ source }) => source), findings: own, open }, language, cache);
}

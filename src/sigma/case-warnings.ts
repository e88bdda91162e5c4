// Cases that pass, and yet may not say what their author thinks.
import type { Code } from '../report/codes/index.js';
import type { Finding } from '../report/finding.js';
import { answerOf } from '../rules/decide.js';
import { type Event, isValue } from '../rules/field.js';
import { pointingAt } from '../rules/rule.js';
import { fieldsOf, group } from '../rules/term.js';
import { counted, inBackticks, listed } from '../text/words.js';
import { type Logsource, logsourceText, type SigmaRule } from './rule.js';
import { windowsLogsOf } from './windows-logs.js';

export function caseWarnings(rule: SigmaRule): Finding[] {
  if (rule.cases.length === 0) return [];
  const fields = fieldsOf(rule.stages.map(({ term }) => term));
  const byLowerCase = new Map(
    [...fields.values(), ...(rule.window?.groupBy ?? [])].map((field) => [field.path.toLowerCase(), field]),
  );
  return rule.cases.flatMap((test): Finding[] => {
    const warning = (code: Code, at: number, message: string): Finding => ({
      level: 'warning',
      code,
      message,
      ...pointingAt(rule, { ...test, at }, test.name),
    });
    if (test.kind === 'timeline' && test.sample) {
      const { least, counted: written, path } = test.sample;
      const matches = written
        ? test.steps.filter(({ event }) => answerOf(group('any', ...rule.stages.map(({ term }) => term)), event)).length
        : 0;
      const message = `The rule matches ${counted(matches, 'event')} of ${inBackticks(path)}, and its \`match_count\` is ${least}. Raise that, or see whether the rule matches too much.`;
      return matches > least ? [{ ...warning('suspect/sample-count', test.at, message), level: 'notice' }] : [];
    }
    return (test.kind === 'event' ? [test] : [test.shared, ...test.steps]).flatMap(({ event, eventAt }) => {
      const at = (key: string): number => eventAt[Object.keys(event).indexOf(key)] ?? test.at;
      const miscased = Object.keys(event).flatMap((key) => {
        const field = fields.has(key) ? undefined : byLowerCase.get(key.toLowerCase());
        const message = `The rule reads ${inBackticks(field?.path ?? '')}, and this case has ${inBackticks(key)}, which is another field. Write it as the rule does.`;
        return field && field.read(event) === undefined ? warning('suspect/case-event', at(key), message) : [];
      });
      const [key, expected] = strayKey(rule.logsource, event) ?? [];
      const message = `The log source (${logsourceText(rule.logsource)}) has ${expected}, so the rule would never be run on this event.`;
      return key === undefined ? miscased : [...miscased, warning('suspect/case-event', at(key), message)];
    });
  });
}

/** The key of the event that contradicts the log source, and what that has there. */
function strayKey(source: Logsource, { Channel: channel, EventID: id }: Event): [string, string] | undefined {
  const logs = windowsLogsOf(source) ?? [];
  const possible =
    typeof channel === 'string' ? logs.filter((log) => log.channel.toLowerCase() === channel.toLowerCase()) : logs;
  if (logs.length > 0 && possible.length === 0)
    return [
      'Channel',
      `the channel ${listed(
        logs.map((log) => inBackticks(log.channel)),
        'or',
      )}`,
    ];
  if (!isValue(id) || possible.length === 0 || possible.some(({ ids }) => ids?.includes(Number(id)) ?? true))
    return undefined;
  return ['EventID', `the event id ${listed([...new Set(possible.flatMap(({ ids = [] }) => ids.map(String)))], 'or')}`];
}

// Cases whose event no real log of the rule's source would hold.
import type { Finding } from '../report/finding.js';
import { type Event, isValue } from '../rules/field.js';
import { pointingAt } from '../rules/rule.js';
import { fieldsOf } from '../rules/term.js';
import { inBackticks, listed } from '../text/words.js';
import type { Logsource, SigmaRule } from './rule.js';

const windows = (name: string): string => `Microsoft-Windows-${name}/Operational`;
const SYSMON = windows('Sysmon');
const POWERSHELL = [windows('PowerShell'), 'PowerShellCore/Operational'];
const CLASSIC = 'Windows PowerShell';

const SERVICES = new Map(
  Object.entries({
    sysmon: [SYSMON],
    security: ['Security'],
    system: ['System'],
    application: ['Application'],
    powershell: POWERSHELL,
    'powershell-classic': [CLASSIC],
    windefend: [windows('Windows Defender')],
    taskscheduler: [windows('TaskScheduler')],
    wmi: [windows('WMI-Activity')],
    'bits-client': [windows('Bits-Client')],
    'codeintegrity-operational': [windows('CodeIntegrity')],
    ntlm: [windows('NTLM')],
    'dns-server': ['DNS Server'],
  }),
);

type Source = readonly [channel: string, id: number];
const sysmon = (...ids: number[]): Source[] => ids.map((id) => [SYSMON, id]);
const CATEGORIES = new Map(
  Object.entries<Source[]>({
    process_creation: [...sysmon(1), ['Security', 4688]],
    file_change: sysmon(2),
    network_connection: sysmon(3),
    sysmon_status: sysmon(4, 16),
    process_termination: sysmon(5),
    driver_load: sysmon(6),
    image_load: sysmon(7),
    create_remote_thread: sysmon(8),
    raw_access_thread: sysmon(9),
    process_access: sysmon(10),
    file_event: sysmon(11),
    registry_add: sysmon(12),
    registry_delete: sysmon(12),
    registry_set: sysmon(13),
    registry_rename: sysmon(14),
    registry_event: sysmon(12, 13, 14),
    create_stream_hash: sysmon(15),
    pipe_created: sysmon(17, 18),
    wmi_event: sysmon(19, 20, 21),
    dns_query: sysmon(22),
    file_delete: sysmon(23),
    clipboard_capture: sysmon(24),
    clipboard_change: sysmon(24),
    process_tampering: sysmon(25),
    file_delete_detected: sysmon(26),
    file_block_executable: sysmon(27),
    file_block_shredding: sysmon(28),
    file_executable_detected: sysmon(29),
    sysmon_error: sysmon(255),
    ps_module: POWERSHELL.map((channel) => [channel, 4103]),
    ps_script: POWERSHELL.map((channel) => [channel, 4104]),
    ps_classic_start: [[CLASSIC, 400]],
    ps_classic_provider_start: [[CLASSIC, 600]],
    ps_classic_script: [[CLASSIC, 800]],
  }),
);

function sourceFault(
  { product, category = '', service = '' }: Logsource,
  { Channel, EventID }: Event,
): string | undefined {
  if (product !== 'windows') return undefined;
  const sources = CATEGORIES.get(category);
  const channels = sources?.map(([channel]) => channel) ?? SERVICES.get(service);
  const agrees = (channel: string): boolean =>
    typeof Channel !== 'string' || channel.toLowerCase() === Channel.toLowerCase();
  if (channels && !channels.some(agrees)) return `the channel ${listed([...new Set(channels)].map(inBackticks), 'or')}`;
  const ids = sources?.filter(([channel]) => agrees(channel)).map(([, id]) => String(id));
  return ids && isValue(EventID) && !ids.includes(String(EventID))
    ? `the event id ${listed([...new Set(ids)], 'or')}`
    : undefined;
}

export function caseWarnings(rule: SigmaRule): Finding[] {
  if (rule.cases.length === 0) return [];
  const paths = [...fieldsOf(rule.stages.map(({ term }) => term)).keys()];
  const byLowerCase = new Map(paths.map((path) => [path.toLowerCase(), path]));
  return rule.cases.flatMap((test) => {
    if (test.kind === 'timeline' && test.sample) return [];
    const events =
      test.kind === 'event' ? [test.event] : test.steps.map(({ event }) => ({ ...test.shared.event, ...event }));
    const messages = new Set<string>();
    for (const event of events) {
      const wanted = sourceFault(rule.logsource, event);
      if (wanted) messages.add(`The rule would never be run on this event: its \`logsource\` stands for ${wanted}.`);
      for (const key of Object.keys(event)) {
        const read = byLowerCase.get(key.toLowerCase());
        if (read && !Object.hasOwn(event, read) && !paths.includes(key))
          messages.add(
            `This case has ${inBackticks(key)}, but the rule reads ${inBackticks(read)}. Field names are case-sensitive.`,
          );
      }
    }
    return [...messages].map((message): Finding => ({
      level: 'warning',
      code: 'suspect/case-event',
      message,
      ...pointingAt(rule, test, test.name),
    }));
  });
}

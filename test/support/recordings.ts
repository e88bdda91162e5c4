import { stringify } from 'yaml';

export const SYSMON = 'Microsoft-Windows-Sysmon/Operational';
export const PROCESSES = { product: 'windows', category: 'process_creation' };

export const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const started = (Image, more) => ({ Channel: SYSMON, EventID: 1, Image, ...more });

/** A Sigma rule that reports know as `name`. */
export const sigmaRule = (name, logsource, selection, more) =>
  stringify(
    { title: name, name, logsource, detection: { selection, condition: 'selection' }, ...more },
    { version: '1.1' },
  );

/** For each rule that was run, the events that reached it and its detections. */
export const counts = ({ replay }) =>
  Object.fromEntries(replay.rules.map(({ rule, reached, detections }) => [rule, [reached, detections]]));
export const replayCodes = ({ findings }) =>
  findings.filter(({ code }) => code.startsWith('replay/')).map(({ level, code }) => `${level} ${code}`);

/** A row of ClickHouse's `security_events`. */
export const row = (more) => ({
  event_id: 'event-0001',
  schema_version: 1,
  event_class: 'authentication',
  event_time: '2026-03-14 09:00:00.000',
  tenant_id: 'acme',
  agent_id: 'agent-1',
  collector: 'sshd',
  auth_activity: 'logon',
  auth_outcome: 'failure',
  auth_user_name: 'root',
  ...more,
});

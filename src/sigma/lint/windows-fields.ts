// The fields of the common Windows log sources: Sysmon's own, and those that other sensors are known to add.
import type { Logsource } from '../rule.js';

const EVERY_EVENT = 'EventID Channel Computer Provider_Name Message';
const SYSMON = 'RuleName UtcTime';
const PROCESS = `${SYSMON} ProcessGuid ProcessId Image User`;
const ADDED = 'CommandLine ParentImage ParentCommandLine IntegrityLevel';
const VERSION = 'FileVersion Description Product Company OriginalFileName';
const SIGNED = 'ImageLoaded Hashes Signed Signature SignatureStatus';
const FILE = `${PROCESS} ${ADDED} TargetFilename`;
const REGISTRY = `${PROCESS} EventType TargetObject`;

/** `Ip` gives `SourceIp TargetIp`. */
const ofBoth = (other: string, names: string): string => names.replace(/\w+/g, `Source$& ${other}$&`);
const TWO_PROCESSES = `${SYSMON} ${ofBoth('Target', 'ProcessGuid ProcessId Image User CommandLine ParentImage ParentProcessId')}`;

const CATEGORIES: Readonly<Record<string, string>> = {
  process_creation: `${PROCESS} ${ADDED} ${VERSION} CurrentDirectory LogonGuid LogonId TerminalSessionId Hashes ParentProcessGuid ParentProcessId ParentUser GrandParentImage`,
  process_termination: PROCESS,
  process_tampering: `${PROCESS} Type`,
  process_access: `${TWO_PROCESSES} SourceProcessGUID TargetProcessGUID SourceThreadId GrantedAccess CallTrace`,
  create_remote_thread: `${TWO_PROCESSES} NewThreadId StartAddress StartModule StartFunction`,
  network_connection: `${PROCESS} ${ADDED} Protocol Initiated ${ofBoth('Destination', 'IsIpv6 Ip Hostname Port PortName')}`,
  dns_query: `${PROCESS} QueryName QueryStatus QueryResults`,
  driver_load: `${SYSMON} ${SIGNED}`,
  image_load: `${PROCESS} ${VERSION} ${SIGNED} CommandLine`,
  raw_access_thread: `${PROCESS} Device`,
  pipe_created: `${PROCESS} EventType PipeName`,
  file_event: `${FILE} CreationUtcTime`,
  file_change: `${FILE} CreationUtcTime PreviousCreationUtcTime`,
  file_delete: `${FILE} Hashes IsExecutable Archived`,
  file_rename: `${FILE} SourceFilename`,
  file_access: `${FILE} FileName`,
  file_executable_detected: `${FILE} Hashes`,
  create_stream_hash: `${FILE} CreationUtcTime Hash Contents`,
  registry_add: REGISTRY,
  registry_delete: `${REGISTRY} Details`,
  registry_set: `${REGISTRY} Details`,
  registry_rename: `${REGISTRY} NewName`,
  registry_event: `${REGISTRY} Details NewName`,
  wmi_event: `${SYSMON} EventType Operation User EventNamespace Name Query Type Destination Consumer Filter`,
  ps_script: 'MessageNumber MessageTotal ScriptBlockText ScriptBlockId Path',
  ps_module: 'ContextInfo UserData Payload',
};

/** These logs have far more fields, so a name that is not here says nothing. */
const SERVICES: Readonly<Record<string, string>> = {
  sysmon: Object.values(CATEGORIES).join(' '),
  security: `SubjectUserSid SubjectUserName SubjectDomainName SubjectLogonId TargetUserSid TargetUserName TargetDomainName
    TargetLogonId TargetServerName LogonType LogonProcessName AuthenticationPackageName WorkstationName IpAddress ProcessName
    NewProcessName ParentProcessName CommandLine ObjectServer ObjectType ObjectName ObjectClass ObjectValueName AccessMask
    AccessList Properties PrivilegeList ShareName RelativeTargetName ServiceName ServiceFileName ServiceType ServiceStartType
    TaskName TaskContent TicketOptions TicketEncryptionType PreAuthType AttributeLDAPDisplayName AttributeValue SamAccountName`,
  system: 'ServiceName ImagePath ServiceType StartType AccountName',
};

export interface SourceFields {
  readonly name: string;
  readonly fields: ReadonlySet<string>;
  /** The list is all that the source has. */
  readonly complete: boolean;
}

const sourcesOf = (table: Readonly<Record<string, string>>, complete: boolean): ReadonlyMap<string, SourceFields> =>
  new Map(
    Object.entries(table).map(([name, fields]) => [
      name,
      { name, fields: new Set(`${fields} ${EVERY_EVENT}`.split(/\s+/)), complete },
    ]),
  );
const [BY_CATEGORY, BY_SERVICE] = [sourcesOf(CATEGORIES, true), sourcesOf(SERVICES, false)];

export function windowsFieldsOf({ product, category, service = '' }: Logsource): SourceFields | undefined {
  if (product !== 'windows') return undefined;
  return category === undefined ? BY_SERVICE.get(service) : BY_CATEGORY.get(category);
}

export function categoriesWith(field: string): string[] {
  return [...BY_CATEGORY.values()].filter(({ fields }) => fields.has(field)).map(({ name }) => name);
}

const FLAT_CATEGORIES = ['process_creation', 'file_event', 'network_connection', 'proxy', 'webserver'];
/** Unnamed event data, and what some pipelines split. */
const LISTS = /^(?:Data|Hashes|QueryResults|Keywords|AccessList|PrivilegeList|Properties)$|\./;

/** Whether no event of the source has a list in the field. Cloud and audit logs are JSON, and may have one anywhere. */
export function holdsOneValue({ product, category = '' }: Logsource, path: string): boolean {
  return (product === 'windows' || FLAT_CATEGORIES.includes(category)) && !LISTS.test(path);
}

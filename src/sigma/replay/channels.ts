import type { Logsource } from '../rule.js';
import { type WindowsLog, windowsLogsOf } from '../windows-logs.js';

const under = (provider: string, ...logs: string[]): string[] =>
  logs.map((log) => `Microsoft-Windows-${provider}/${log}`);

/** Services on whose channel the public mappings differ. Each has every channel that it may mean. */
const RARER_SERVICES = new Map(
  Object.entries({
    applocker: under('AppLocker', 'EXE and DLL', 'MSI and Script', 'Packaged app-Deployment', 'Packaged app-Execution'),
    'appmodel-runtime': under('AppModel-Runtime', 'Admin'),
    'appxdeployment-server': under('AppXDeploymentServer', 'Operational'),
    'appxpackaging-om': under('AppxPackaging', 'Operational'),
    bitlocker: under('BitLocker', 'BitLocker Management'),
    capi2: under('CAPI2', 'Operational'),
    'certificateservicesclient-lifecycle-system': under('CertificateServicesClient-Lifecycle-System', 'Operational'),
    dhcp: under('DHCP-Server', 'Operational'),
    'diagnosis-scripted': under('Diagnosis-Scripted', 'Operational'),
    'dns-client': [...under('DNS-Client', 'Operational'), ...under('DNS Client Events', 'Operational')],
    'dns-server-analytic': [...under('DNS-Server', 'Analytical'), ...under('DNSServer', 'Analytical')],
    'dns-server-audit': [...under('DNS-Server', 'Audit'), ...under('DNSServer', 'Audit')],
    'driver-framework': under('DriverFrameworks-UserMode', 'Operational'),
    'firewall-as': under('Windows Firewall With Advanced Security', 'Firewall'),
    'iis-configuration': ['Microsoft-IIS-Configuration/Operational'],
    ldap: under('LDAP-Client', 'Debug'),
    'lsa-server': under('LSA', 'Operational'),
    'microsoft-servicebus-client': [
      'Microsoft-ServiceBus-Client',
      'Microsoft-ServiceBus-Client/Admin',
      'Microsoft-ServiceBus-Client/Operational',
    ],
    'msexchange-management': ['MSExchange Management'],
    openssh: ['OpenSSH/Operational'],
    'printservice-admin': under('PrintService', 'Admin'),
    'printservice-operational': under('PrintService', 'Operational'),
    'security-mitigations': under('Security-Mitigations', 'KernelMode', 'UserMode', 'Kernel Mode', 'User Mode'),
    'shell-core': under('Shell-Core', 'Operational'),
    'smbclient-connectivity': under('SmbClient', 'Connectivity'),
    'smbclient-security': under('SmbClient', 'Security'),
    'smbserver-connectivity': under('SMBServer', 'Connectivity'),
    'terminalservices-localsessionmanager': under('TerminalServices-LocalSessionManager', 'Operational'),
    vhdmp: under('VHDMP', 'Operational'),
  }),
);

/** The channels whose events a rule with this category or service is run on. */
export function channelsOf({ category, service }: Logsource): readonly WindowsLog[] {
  const rarer = category === undefined ? RARER_SERVICES.get(service ?? '') : undefined;
  return windowsLogsOf({ product: 'windows', category, service }) ?? rarer?.map((channel) => ({ channel })) ?? [];
}

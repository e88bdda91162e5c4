export const TOOL_ID = '3f1c9a52-7d04-4b6e-8a31-5c2e9d7f0b14';

/** A rule of nine lines that `{ Image: 'C:\\tool.exe' }` matches, and then `more`. */
export const toolRule = (more = '') => `title: Tool started
id: ${TOOL_ID}
name: tool
level: high
logsource: { category: process_creation, product: windows }
detection:
  selection: { Image|endswith: '\\tool.exe' }
  filter_admin: { User: admin }
  condition: selection and not filter_admin
${more}`;

export const errorsOf = (report) => report.findings.filter(({ level }) => level === 'error');
export const passes = (report) => report.rules.cases.map((one) => [one.case, one.pass]);

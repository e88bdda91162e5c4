import { escapedUnits } from './escape.js';
import { publicReport, type Report } from './report.js';

/** What `JSON.stringify` leaves as it is, and a terminal or a CI runner would act on. It occurs only in strings. */
const ACTIVE = /[[\u007f-\u009f\u2028-\u202e\u2066-\u2069](?<=[^[]|##(?:vso)?\[)/g;

/** JSON that is safe to print in a log. */
export function jsonText(value: unknown, indent = 2): string {
  return `${JSON.stringify(value, null, indent).replace(ACTIVE, escapedUnits)}\n`;
}

export function renderJson(report: Report): string {
  return jsonText(publicReport(report));
}

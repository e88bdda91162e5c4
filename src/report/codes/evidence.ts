export const EVIDENCE_CODES = {};

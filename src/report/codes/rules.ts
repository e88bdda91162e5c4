export const RULE_CODES = {};

export const QUIET_CODES = {};

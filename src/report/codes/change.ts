export const CHANGE_CODES = {};

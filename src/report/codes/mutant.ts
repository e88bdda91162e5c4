export const MUTANT_CODES = {};

import type { ValidateFunction } from 'ajv';

/** The shape of every `#validators/NAME` module; see scripts/compile-validators.js. */
declare const validate: ValidateFunction;
export default validate;

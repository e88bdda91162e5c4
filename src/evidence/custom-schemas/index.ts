export { Applier } from './apply.js';
export { compileSchemas } from './compile.js';

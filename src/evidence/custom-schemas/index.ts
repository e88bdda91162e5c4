export { SchemaRunner } from './runner.js';
export { compileSchemas } from './compile.js';

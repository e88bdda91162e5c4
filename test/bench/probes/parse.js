// The least that any tool must do: `parse.js yaml|json FOLDER` reads and parses every file, and prints how many.
import fs from 'node:fs';
import path from 'node:path';

const [language, top] = process.argv.slice(2);
const { parse } = language === 'yaml' ? await import('yaml-2') : JSON;
const files = fs.readdirSync(top, { recursive: true }).filter((file) => path.extname(file) !== '');
for (const file of files) parse(fs.readFileSync(path.join(top, file), 'utf8'));
console.log(`${files.length.toLocaleString('en')} files`);

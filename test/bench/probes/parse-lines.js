// The least that a replay must do: `parse-lines.js FILE` reads and parses each line, and prints how many.
import fs from 'node:fs';

const file = fs.openSync(process.argv[2]);
const buffer = Buffer.allocUnsafe(2 ** 22);
let [events, kept] = [0, 0];
for (let read; (read = fs.readSync(file, buffer, kept, buffer.length - kept)) > 0;) {
  const bytes = buffer.subarray(0, kept + read);
  let start = 0;
  for (let end; (end = bytes.indexOf(10, start)) >= 0; start = end + 1, events += 1)
    JSON.parse(bytes.toString('utf8', start, end));
  kept = bytes.copy(buffer, 0, start);
}
console.log(`${events.toLocaleString('en')} events`);

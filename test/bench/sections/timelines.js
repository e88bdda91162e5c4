import { rulesOf } from '../generate/rules.js';
import { EVENTS, TRAFFIC, withTimeline } from '../generate/timelines.js';
import { yamlFiles } from '../generate/yaml.js';
import { rulegate, selfTimed, verdictOn } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { folder } from '../measure/scratch.js';
import { within } from '../rows.js';

function testing(rule, settings) {
  const rules = [rule, ...rulesOf(2)];
  return rulegate(folder({ ...yamlFiles(rules), ...settings }), ['test'], verdictOn(rules));
}

export async function* measure(runs) {
  for (const [kind, traffic] of Object.entries(TRAFFIC)) {
    const timeline = testing(withTimeline(traffic), { '.github/rulegate.yml': 'timelines: true\n' });
    const run = await race({ timeline, without: testing(traffic.rule) }, runs.short);
    yield within(`3 rules and a ${kind} of 8,192 events`, run.timeline, 'without it', run.without, 2);

    const playing = (events) => selfTimed('play', [kind, events]);
    const { whole, tenth } = await race({ whole: playing(10 * EVENTS), tenth: playing(EVENTS) }, runs.medium);
    yield within(`\`play\` alone, a ${kind} of 81,920 events`, whole, 'a tenth of them', tenth, 11);
  }
}

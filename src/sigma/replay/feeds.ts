// Which rules an event reaches, by its log source, and the names under which they read it.
import type { Event, Field } from '../../rules/field.js';
import type { Feed, View } from '../../rules/replay/shapes/shape.js';
import type { Logic } from '../../rules/rule.js';
import { mappedFields, type Pipeline, withMappedFields } from '../pipeline.js';
import { type Logsource, LOGSOURCE_KEYS, type SigmaRule } from '../rule.js';
import { channelsOf } from './channels.js';
import { routedLogsource } from './routing.js';
import { SYSMON } from '../windows-logs.js';

/** Sysmon's event 12 is both of these categories, and its `EventType` tells which. */
const REGISTRY_CATEGORIES = new Map<unknown, string>([
  ['CreateKey', 'registry_add'],
  ['CreateValue', 'registry_add'],
  ['DeleteKey', 'registry_delete'],
  ['DeleteValue', 'registry_delete'],
]);
const LINUX_SYSMON = 'linux-sysmon/operational';

export class Feeds {
  /** One object for each log source, since thousands of rules have a few dozen between them. */
  readonly #sources = new Map<Logic | string, Logsource>();
  readonly #windows = new Map<string, Map<number | string, Feed>>();
  readonly #services = new Map<string, Feed>();
  readonly #views = new Map<string, View | undefined>();

  constructor(private readonly pipelines: readonly Pipeline[]) {}

  windows(channel: string, id: number, event: Event): Feed {
    let byId = this.#windows.get(channel);
    if (!byId) this.#windows.set(channel, (byId = new Map<number | string, Feed>()));
    const only = id === 12 ? REGISTRY_CATEGORIES.get(event.EventType) : undefined;
    let feed = byId.get(only ?? id);
    if (!feed) byId.set(only ?? id, (feed = this.#ofChannel(channel.toLowerCase(), id, only)));
    return feed;
  }

  service(product: string, service: string): Feed {
    const key = `${product}/${service}`;
    let feed = this.#services.get(key);
    if (!feed) {
      feed = this.where(
        (source) => isOf(product, source) && !source.category && (source.service ?? service) === service,
      );
      this.#services.set(key, feed);
    }
    return feed;
  }

  where(reaches: (source: Logsource) => boolean): Feed {
    const answers = new Map<Logsource, boolean>();
    const answerFor = (source: Logsource): boolean =>
      answers.get(source) ?? answers.set(source, reaches(source)).get(source) === true;
    return { reaches: (rule) => answerFor(this.#sourceOf(rule)), viewFor: (rule) => this.#viewFor(rule) };
  }

  #sourceOf(rule: Logic): Logsource {
    const known = this.#sources.get(rule);
    if (known) return known;
    const logsource = routedLogsource(rule as SigmaRule);
    const own = Object.fromEntries(
      LOGSOURCE_KEYS.flatMap((key) => (logsource[key] ? [[key, logsource[key].toLowerCase()]] : [])),
    );
    const key = JSON.stringify(own);
    const source = this.#sources.get(key) ?? own;
    this.#sources.set(key, source).set(rule, source);
    return source;
  }

  #ofChannel(channel: string, id: number, registryCategory?: string): Feed {
    // Sysmon for Linux numbers its events as Sysmon does.
    const [product, like] = channel === LINUX_SYSMON ? ['linux', SYSMON.toLowerCase()] : ['windows', channel];
    const excluded = registryCategory && (registryCategory === 'registry_add' ? 'registry_delete' : 'registry_add');
    return this.where((source) => {
      if (!isOf(product, source) || (excluded && source.category === excluded)) return false;
      if (!source.category && !source.service) return true;
      return channelsOf(source).some((log) => log.channel.toLowerCase() === like && (log.ids?.includes(id) ?? true));
    });
  }

  #viewFor(rule: Logic): View | undefined {
    if (this.pipelines.length === 0) return undefined;
    const mapped = mappedFields(this.pipelines, (rule as SigmaRule).logsource);
    const key = JSON.stringify([...mapped].map(([path, fields]) => [path, fields.map((field) => field.path)]));
    if (!this.#views.has(key)) this.#views.set(key, viewOf(mapped));
    return this.#views.get(key);
  }
}

/** A rule that names no product is for its category or service on any. */
function isOf(product: string, source: Logsource): boolean {
  return source.product ? source.product === product : (source.category ?? source.service) !== undefined;
}

/** A field that an event lacks under its new name keeps its own, since one run may read exports of several kinds. */
export function viewOf(mapped: ReadonlyMap<string, readonly Field[]>): View | undefined {
  if (mapped.size === 0) return undefined;
  const entries = [...mapped];
  return (event) =>
    withMappedFields(
      event,
      new Map(entries.filter(([, fields]) => fields.some((field) => field.read(event) !== undefined))),
    );
}

import { cite, type DetailLine, indented } from '../../text/detail.js';
import { counted, inBackticks } from '../../text/words.js';
import { holds } from '../decide.js';
import type { Event } from '../field.js';
import type { Wording } from '../language.js';
import type { Logic } from '../rule.js';
import { Reasons } from './reasons.js';
import { unseenDifference } from './unseen.js';

/** The lines that show which conditions decided, each with its line and the value that the event held. */
export function explainDecision({ kind, stages }: Logic, event: Event, wording: Wording): DetailLine[] {
  const reasons = new Reasons(event);
  const filled = stages.filter(({ term }) => holds(term, event));
  const matched = filled.length > 0;
  const lines = (matched ? filled : stages).flatMap((stage): DetailLine[] => {
    const body = reasons.of(stage.term, matched, kind === 'sequence').flatMap((reason) => {
      const [line, unseen] = [indented(wording.reason(reason), reason.depth), unseenDifference(reason, event)];
      return unseen ? [line, indented(unseen, reason.depth + 1)] : [line];
    });
    if (kind !== 'sequence') return body;
    return [[cite(stage), `  the stage ${inBackticks(stage.name)} ${matched ? 'matched' : 'did not match'}:`], ...body];
  });
  return reasons.omitted > 0 ? [...lines, `… and ${counted(reasons.omitted, 'more condition')}`] : lines;
}

const holding = (...sizes) => sizes.map((held) => ({ held }));
const citing = (...chains) => chains.map((cites) => ({ cites }));

/** What the detections of each case in worked/ report. A case that is not here has none. */
export const DETECTIONS = {
  'count-cap-3.yml': {
    'an id is free again once its event was trimmed': holding(3, 3, 3),
  },
  'count-cap-4.yml': {
    'a full window goes on firing': holding(3, 4, 4, 4, 4, 4),
  },
  'count.yml': {
    'the twentieth failure fires': holding(20),
    'every failure past the threshold fires': holding(5, 6, 7, 8, 9),
    'a batch delivered twice counts once': holding(5, 6, 7),
    'a failure from an hour ago is gone': holding(3),
    'two agents may use one id': holding(2),
    'a failure on the far edge is kept': holding(2, 2),
    'a late failure on the far edge is stored': holding(2),
    'failures with no address form a group': holding(2),
    'other events and other groups expire nothing': holding(2),
    'a redelivery with a later time expires nothing': holding(2),
    'an id is free again once its event has expired': holding(2),
    'the oldest by time expires first': holding(3, 3),
    'failures at one instant each count': holding(3),
    'two bursts far apart fire once each': holding(3, 3),
  },
  'sequence-cap-3.yml': {
    'a trimmed chain makes way for a new one': citing([1, 2], [5, 6]),
  },
  'sequence.yml': {
    'the chain takes the first failure': citing([1, 3]),
    'the failure is delivered after the success': citing([2, 1]),
    'a chain delivered twice fires once': citing([1, 3]),
    'the stages share an id but not an agent': citing([1, 2]),
    'an extra failure after the chain is silent': citing([1, 2]),
    'further successes add no detection': citing([1, 2]),
    'a fresh chain fires after the old one has expired': citing([1, 2], [3, 4]),
    'a late failure inside the window completes the chain': citing([2, 1]),
    'the stages are exactly a window apart': citing([1, 2]),
    'a second pair in the same window is silent': citing([1, 2]),
    'a second pair fires once the first failure has expired': citing([1, 2], [3, 4]),
    'a later failure takes nothing back': citing([1, 2]),
    'another failure keeps the chain alive': citing([1, 3]),
    'equal times, delivered in stage order': citing([1, 2]),
    'two such events can': citing([1, 2]),
    'an event serves in two chains': citing([1, 2], [2, 3]),
    'the second of three stages is delivered last': citing([1, 3, 2]),
    'events out of turn are passed over': citing([1, 4, 5]),
  },
};

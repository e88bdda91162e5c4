import data from '../../schemas/evidence-profile.json' with { type: 'json' };

export const PROFILE = data;

/** The path at which a run indexes each scorecard, with its experiment, in the order in which the faults are run. */
export const CARD_PATHS: ReadonlyMap<string, string> = new Map(
  data.experiments.map((experiment) => [`${data.scorecardFolder}/${experiment}.json`, experiment]),
);

export const EVIDENCE_CODES = {
  'evidence/invalid-json': {
    cause: 'A record is not strict UTF-8 JSON: empty, cut short, or with a comment, a trailing comma or `NaN`.',
    cure: 'Restore it from its producer, or mend it.',
  },
  'evidence/byte-order-mark': {
    cause: 'A record of a built-in format starts with a byte-order mark, which its own readers refuse.',
    cure: 'Save it as UTF-8 without one.',
  },
  'evidence/duplicate-key': {
    cause: 'One object has a key twice, so readers may disagree on its value.',
    cure: 'Keep one.',
  },
  'evidence/number-overflow': {
    cause: 'A number is too large for a double, or a built-in format has an integer that a double rounds.',
    cure: 'Round it, or use a larger unit.',
  },
  'evidence/unknown-version': {
    cause: '`schema_version` belongs to the built-in family, but names none of its formats.',
    cure: 'Correct it, or update rulegate.',
  },
  'evidence/missing-key': {
    cause: 'An object lacks a key that its schema requires.',
    cure: 'Add it.',
  },
  'evidence/unknown-key': {
    cause: 'An object has a key that its schema does not take.',
    cure: 'Correct its spelling, or remove it.',
  },
  'evidence/wrong-value': {
    cause: 'A value is not of the type, form or range that its schema asks for.',
    cure: 'Write what the message asks for.',
  },
  'evidence/namespace-mismatch': {
    cause: "A run's namespace is not that of its scenario.",
    cure: 'Correct it, or set `evidence.namespaces`.',
  },
  'evidence/redaction-conflict': {
    cause: '`redactions` has `none` beside another category.',
    cure: 'Keep one or the other.',
  },
  'evidence/bad-path': {
    cause: "A path in a record has a doubled slash, or could lead out of the record's folder.",
    cure: 'Write it relative to the record, with single `/`.',
  },
  'evidence/pass-without-identity': {
    cause: 'A run passed, but a revision or digest that it needs is `unavailable`.',
    cure: 'Record the identity, or the status that the run really had.',
  },
  'evidence/pass-without-files': {
    cause: 'A run passed, but does not index the files that a pass needs.',
    cure: 'Collect the run again, or record its real status.',
  },
  'evidence/verdict-mismatch': {
    cause: "A scorecard's verdict does not follow from its checks.",
    cure: 'Score the run again.',
  },
  'evidence/check-verdict-mismatch': {
    cause: "A check's verdict contradicts its own numbers.",
    cure: 'Score the run again.',
  },
  'evidence/pass-without-value': {
    cause: 'A telemetry check passes though nothing was observed.',
    cure: 'Score the run again.',
  },
  'evidence/error-code-mismatch': {
    cause: '`evidence_error` is set on a check that passed or measured, or is missing on one that did neither.',
    cure: 'Score the run again.',
  },
  'evidence/sample-count-mismatch': {
    cause: '`sample_count` does not fit the kind of query and what was observed.',
    cure: 'Score the run again.',
  },
  'evidence/identity-mismatch': {
    cause: 'The `release-identity` check disagrees with the `release` fields.',
    cure: 'Score the run again.',
  },
  'evidence/missing-check': {
    cause: 'A scorecard lacks one of the checks that its kind always has.',
    cure: 'Score the run again.',
  },
  'evidence/duplicate-id': {
    cause: 'Two checks of a scorecard, or two captures of a manifest, have one id.',
    cure: 'Remove or rename the later one.',
  },
  'evidence/window-mismatch': {
    cause: "A window's times and durations do not add up, or it disagrees with the invocation check.",
    cure: 'Score the run again.',
  },
  'evidence/time-order': {
    cause: 'A load ends before it starts, or the cleanup precedes the request.',
    cure: 'Restore the times that the runner wrote.',
  },
  'evidence/summary-mismatch': {
    cause: "A baseline run names another Job's summary, or a summary of paid traffic.",
    cure: 'Keep the summary that the run produced beside it.',
  },
  'evidence/count-mismatch': {
    cause: "A manifest's count differs from the captures that it lists.",
    cure: 'Update the count.',
  },
  'evidence/duplicate-image': {
    cause: 'Two captures have the same file or the same hash.',
    cure: 'Remove one, or list the image that was meant.',
  },
  'evidence/hash-mismatch': {
    cause: "An image's bytes do not hash to what the manifest says.",
    cure: 'Restore the image, or review it and record its hash.',
  },
  'evidence/missing-image': {
    cause: 'A listed image is absent while others are present.',
    cure: 'Commit it, or remove its capture.',
  },
  'evidence/unreviewed-capture': {
    cause: 'A review of a capture is not `passed` or `approved`.',
    cure: 'Review it before it is committed.',
  },
  'evidence/wrong-scorecard': {
    cause: 'A file that a run indexes as a scorecard is of another format or experiment.',
    cure: 'Put each scorecard under the name of its experiment.',
  },
  'evidence/release-mismatch': {
    cause: 'A scorecard names another workflow than its siblings, or another revision or image than its run.',
    cure: 'Use the scorecards that this run produced.',
  },
  'evidence/status-mismatch': {
    cause: 'A run passed over a scorecard that failed.',
    cure: 'Record the status `fail`: a failed run is valid evidence.',
  },
  'evidence/no-longer-recognised': {
    cause: 'A file was a record at the base, and is now skipped as other JSON, or moved to where nothing checks it.',
    cure: 'Restore it, move it back, or delete it.',
  },
  'evidence/nearly-a-record': {
    cause: 'A new JSON file is empty, is a Git LFS pointer, or is nearly a record but is not recognised.',
    cure: 'Mend it, or list it under `evidence.exclude`.',
  },
  'evidence/rewritten': {
    cause:
      'A change alters the status, verdict, measurements, bounds or release of a record that was valid at the base.',
    cure: 'Restore it. A new or corrected result is a new run, under a new id.',
  },
  'evidence/threshold-mismatch': {
    cause: 'A load threshold is marked ok against its own numbers.',
    cure: 'Restore the summary from its producer.',
  },
  'evidence/stale': {
    cause: 'A scenario has no valid pass within its `evidence.max_age`. With a base it is a warning.',
    cure: 'Run the scenario, and add its evidence.',
  },
  'evidence/run-removed': {
    cause: 'A change removes a run.',
    cure: 'Restore it, unless that is meant.',
  },
  'evidence/record-removed': {
    cause: 'A change removes a record, other than with its whole run.',
    cure: 'Restore it, unless that is meant.',
  },
  'evidence/pass-over-failure': {
    cause: 'A pass indexes a failed scorecard outside `scorecards/`.',
    cure: 'Check that the scorecard is of an earlier attempt.',
  },
  'evidence/scorecard-reused': {
    cause: 'Two runs hold the same scorecard.',
    cure: 'Give each run its own.',
  },
  'evidence/query-namespace': {
    cause: "A scorecard's query reads another namespace than its run's.",
    cure: 'Score the namespace that was tested.',
  },
  'evidence/not-utc': {
    cause: 'A window is not in UTC.',
    cure: 'Write the same instants with `Z`.',
  },
  'evidence/future-time': {
    cause: 'A time is over 10 minutes in the future.',
    cure: 'Check the clock that wrote it.',
  },
  'evidence/broken-schema': {
    cause: 'A schema of your own is not valid, or has a `$ref` that cannot be followed.',
    cure: 'Mend the schema at the place that is named.',
  },
  'evidence/ignored-keyword': {
    cause: 'A schema of your own has a keyword or format that checks nothing.',
    cure: 'Correct its spelling or the draft, or move a `$ref` beside it into an `allOf`. Start a keyword of your own with `x-`.',
  },
  'evidence/skipped-file': {
    cause: 'A JSON file does not parse, and nothing says that it is evidence.',
    cure: 'Mend it, or move it out of the evidence paths.',
  },
  'evidence/possible-secret': {
    cause: 'A record, or a text file beside it, has a sign of an unredacted secret.',
    cure: 'If it is one, revoke it and replace it with `[REDACTED]`.',
  },
  'evidence/images-not-checked': {
    cause: 'No listed image is present, or an image is a Git LFS pointer with no SHA-256, so hashes went unchecked.',
    cure: 'Check where the images are present.',
  },
  'evidence/missing-scorecard': {
    cause: 'A run passed, but a scorecard that it indexes is absent.',
    cure: 'Commit the scorecard.',
  },
  'evidence/generated-early': {
    cause: 'A scorecard was generated before its window ended.',
    cure: 'Look at the clocks, or score the run again.',
  },
  'evidence/generated-late': {
    cause: 'A scorecard was generated after its run was collected.',
    cure: 'Make sure that it belongs to this run.',
  },
  'evidence/unusual-check': {
    cause: 'A check is not one that its scorecard usually has, or has another bound, unit or kind.',
    cure: 'Make sure that the change to the scorer was meant.',
  },
  'evidence/folder-mismatch': {
    cause: "A run's folder is not named after its `run_id`.",
    cure: 'Rename the folder.',
  },
  'evidence/duplicate-run': {
    cause: 'Two runs have one `run_id`.',
    cure: 'Give each run its own.',
  },
  'setup/no-evidence': {
    cause: 'Evidence was asked for, but no path is set, or a path holds no record.',
    cure: 'Set `evidence.paths` or `evidence.schemas`.',
  },
};

export type DataFault = 'empty' | 'tooLarge' | 'notJson' | 'foreign' | 'newer' | 'invalid' | 'tooLong' | 'badCommands';

const EXPLANATIONS: Record<DataFault, string> = {
  empty: 'the file is empty',
  tooLarge: 'the file is over the limit of 20 MB',
  notJson: 'the file is cut short or is not JSON',
  foreign: 'the file is not a Tenth Gate file of the expected kind',
  newer: 'the data comes from a newer version of Tenth Gate',
  invalid: 'the data is damaged',
  tooLong: 'the recording replays past the limit of 12 hours',
  badCommands: 'the recorded input is damaged or unpacks past its stated length',
};

/** Data that cannot be used. `fault` lets the game say why in the player's language. */
export class DataError extends Error {
  constructor(
    readonly fault: DataFault,
    readonly detail = '',
  ) {
    super(detail ? `${EXPLANATIONS[fault]} (${detail})` : EXPLANATIONS[fault]);
  }
}

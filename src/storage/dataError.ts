import { LIMITS } from './limits';

const EXPLANATIONS = {
  empty: 'the file is empty',
  tooLarge: `the file is over the limit of ${LIMITS.fileMegabytes} MB`,
  notJson: 'the file is cut short or is not JSON',
  tooDense: 'the file is nested or packed with values past the limit of any Tenth Gate file',
  foreign: 'the file is not a Tenth Gate file of the expected kind',
  newer: 'the data comes from a newer version of Tenth Gate',
  invalid: 'the data is damaged',
  tooLong: `the recording replays past the limit of ${LIMITS.hours} hours`,
  tooManyRooms: `the recording is past the limit of ${LIMITS.rooms} rooms`,
  badCommands: 'the recorded input is damaged or unpacks past its stated length',
} as const;

/** Where in a file a fault lies. `room` counts from 1. */
export interface FaultPlace {
  readonly document: 'recording' | 'profile' | 'settings' | 'backup';
  readonly room?: number;
}

/** Data that cannot be used. The game words it for a player from `fault` and `place`; the message is for a terminal. */
export class DataError extends Error {
  constructor(
    readonly fault: keyof typeof EXPLANATIONS,
    detail = '',
    readonly place: FaultPlace | null = null,
  ) {
    super(detail ? `${EXPLANATIONS[fault]} (${detail})` : EXPLANATIONS[fault]);
  }
}

import { loadHavok } from '../../src/cli/havok';

export const havok = await loadHavok();

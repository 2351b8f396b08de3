/** Stands in for the sprites, lights and particles that a test does not look at. */
export const unseen = { pen: {}, stamp() {}, disc() {}, strip() {}, shine() {}, burst() {} };

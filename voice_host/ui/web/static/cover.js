// Keeping a secret off this screen. It is taken out of the state before any panel sees it, and
// that needs no word from the host.

import { isTable } from "./link.js";
import { recall, remember } from "./memory.js";

// A look on the table screen has been ended here, and the host has yet to take the secret away.
let lookEnded = false;

// A phone shows only the one secret that its player last asked to see.
export const uncover = (secret) => remember("uncovered", String(secret));

export function cover() {
  if (isTable) lookEnded = true;
  else uncover("");
}

export function masked(state) {
  const { card, target: _target, ...game } = state.game ?? {};
  if (!card) lookEnded = false;
  if (lookEnded) return { ...state, game, leaning: null, peeking: false };
  const covered = card && !isTable && state.secret && recall("uncovered") !== state.secret;
  return covered ? { ...state, game: { ...game, card: [] }, leaning: null, covered } : state;
}

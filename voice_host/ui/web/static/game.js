// Questions about the host's state that more than one panel asks.

import { page } from "./store.js";

// Unlike {}, it has nothing for a player called "constructor".
export const NOBODY = Object.create(null);
export const ORDINALS = ["first", "second"];

export const guessing = (game) => game.phase.endsWith("guesses");
export const cueDue = (game) => game.phase.endsWith("cue");

// The host sends a card and a target only to the page that may see them.
export const isPrivate = (game) => Boolean(game && "card" in game);

export const myTurn = ({ game, seat, table, paused }) =>
  Boolean(game?.waiting_for) && !paused && (table || game.waiting_for === seat);

export const picking = ({ game, paused, practice, covered }) =>
  isPrivate(game) &&
  !(paused || practice || covered || page.mending) &&
  !game.target_picked &&
  game.phase === "first-cue" &&
  (game.card_drawn || game.settings.target === "whole-board");

export const whose = ({ seat }, player) => (player === seat ? "my" : `${player}’s`);

// The round just scored stays on the board until the next cue, or until the giver needs the board.
export function revealed(state) {
  const { game } = state;
  if (!game || !["first-cue", "finished"].includes(game.phase)) return null;
  const busy = picking(state) ? game.card_drawn || page.chosen : game.target && !page.mending;
  return busy ? null : (game.rounds.at(-1) ?? null);
}

// The round that is on the board.
export const onShow = (state) => revealed(state) ?? state.game ?? { cones: NOBODY, cues: [] };

// Each cone as {player, number, square}, where `number` counts that player's cones from 1.
export const conesOf = (round) =>
  Object.entries(round.cones).flatMap(([player, squares]) =>
    squares.map((square, index) => ({ player, number: index + 1, square })),
  );

export const conesOn = (round, square) => conesOf(round).filter((cone) => cone.square === square);

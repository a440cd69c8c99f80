// Choosing a square, and what playing it would do.

import { conesOn, guessing, myTurn, onShow, picking, reporters, whose, withCone } from "./game.js";
import { send } from "./link.js";
import { change, page } from "./store.js";

// An arrow key that is held down would otherwise send more than the host takes.
const LEAN_MS = 120;
let leanTimer;

export function choose(chosen) {
  change({ chosen, notice: "", answer: "", lookingBack: false });
  if (!picking(page.state)) return;
  // The host keeps it, so that a cue given before Pick is pressed makes it the target.
  const square = squareMove(page.state).ready ? chosen : null;
  clearTimeout(leanTimer);
  leanTimer = setTimeout(() => send({ type: "lean", square }), LEAN_MS);
}

function isFreeFor(player, state) {
  const shares = (cone) => cone.player === player && state.game.settings.share_own_square;
  return conesOn(onShow(state), page.chosen).every(shares);
}

// {intent, label, ready, prompt}, and any more that the host needs. Null if no square is wanted.
export function squareMove(state) {
  const { game } = state;
  const square = page.chosen;
  if (page.mending) return mend(state, square);
  if (picking(state)) {
    return {
      intent: "pick",
      label: `Pick ${square}`,
      ready: square && (!game.card_drawn || game.card.includes(square)),
      prompt: `Choose ${game.card_drawn ? "one" : "any square"} as your target.`,
    };
  }
  if (game?.revealed && !state.paused) return report(state, square);
  if (!myTurn(state)) return null;
  const played = { intent: "square", prompt: "Choose a square on the board." };
  if (guessing(game)) {
    const label = `Put ${whose(state, game.waiting_for)} cone on ${square}`;
    return { ...played, label, ready: square && isFreeFor(game.waiting_for, state) };
  }
  const wantsTarget = game.phase === "reveal" && !game.target_picked;
  return wantsTarget ? { ...played, label: `The target was ${square}`, ready: square } : null;
}

// The table screen has yet to ask whose cone it is.
function report(state, square) {
  const { game, seat, table } = state;
  if (table) return { prompt: "Tap what each cone scored, or its square." };
  if (!reporters(game).includes(seat)) return null;
  return {
    intent: "report",
    details: square && withCone(game, seat, { square }),
    label: `My cone is on ${square}`,
    ready: square && isFreeFor(seat, state),
  };
}

function mend(state, square) {
  const { player, number, square: old } = page.mending;
  const moved = square && square !== old;
  if (!player) {
    const prompt = `Choose the target in place of ${old}.`;
    return { intent: "correct_target", label: `Make the target ${square}`, ready: moved, prompt };
  }
  return {
    intent: "correct",
    details: { player, number },
    label: `Move ${whose(state, player)} cone to ${square}`,
    ready: moved && isFreeFor(player, state),
    prompt: `Choose a free square for the cone on ${old}.`,
  };
}

export function playChosen(sender) {
  const { ready, intent, details } = squareMove(page.state) ?? {};
  if (!ready || (page.settling && page.mending)) return;
  sender("tap", { intent, square: page.chosen, ...details });
  if (page.mending) change({ mending: null, chosen: null });
}

// The giver's card and target: on their phone, or on the table screen while the others look away.

import { choose } from "./choosing.js";
import { $, button, fill, h, hint, offers } from "./dom.js";
import { isPrivate } from "./game.js";
import { isTable } from "./link.js";
import { shade } from "./squares.js";
import { hideSecret, move, page, showSecret, tap } from "./store.js";

const swatch = (square) => [h("span", { class: "swatch", style: shade(square) }), square];
const risky = (label, act, primary) => offers({ label, act, primary, risky: true });
const nameOf = (game) => (game.target_picked ? "target" : "card");

// The chosen square's shade is written out, and a screen reader has all four.
function card(game, words) {
  const choice = (square) =>
    button(swatch(square), () => choose(square), {
      "aria-pressed": square === page.chosen,
      "aria-describedby": `words-${square}`,
    });
  const described = (square) =>
    h("p", { id: `words-${square}`, class: "hint", hidden: square === page.chosen ? null : "" }, words[square]);
  const attributes = { class: "card", role: "group", "aria-label": "Your card" };
  return [h("div", attributes, game.card.map(choice)), game.card.map(described)];
}

function inPrivate({ game, in_words: words }, mayDraw) {
  const hide = button(isTable ? "Hide" : `Hide my ${nameOf(game)}`, hideSecret);
  if (game.target) {
    const target = h("p", {}, h("span", { class: "unseen" }, "Your target: "), swatch(game.target));
    return [h("div", { class: "own-target" }, target, hide), hint(words[game.target])];
  }
  return [
    game.card_drawn && card(game, words),
    mayDraw && risky("Draw a card", () => tap("card"), true),
    (isTable || game.card_drawn) && hide,
  ];
}

function offerALook(game) {
  const open = game.settings.target === "whole-board" && !game.target_picked;
  const what = open ? "pick in private" : `show my ${nameOf(game)}`;
  return risky(`I’m ${game.giver}: ${what}`, () => move("peek"));
}

function panel(state, mayDraw) {
  const { game, seat } = state;
  if (state.covered) return risky(`Show my ${nameOf(game)}`, showSecret);
  if (isPrivate(game)) return inPrivate(state, mayDraw);
  if (state.may_look) return offerALook(game);
  return (
    seat === game.giver &&
    !isTable && [
      hint(`Your ${nameOf(game)} is on another screen.`),
      risky("Ask to see it here", () => move("sit", { player: seat })),
    ]
  );
}

export function renderSecret(state) {
  const { game, practice, paused, covered, may_look: mayLook, seat } = state;
  if (!game?.giver || game.revealed || practice) return fill($("secret"), null, () => []);
  const mayDraw =
    game.phase === "first-cue" && !game.card_drawn && game.settings.target === "card" && !paused;
  const facts = [game.giver, game.card, game.target, game.target_picked, mayDraw, mayLook, seat];
  const choice = game.card?.length > 0 && !game.target && page.chosen;
  fill($("secret"), [facts, covered, choice], () => panel(state, mayDraw));
}

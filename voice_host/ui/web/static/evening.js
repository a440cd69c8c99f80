// The sheet that fits the game to the table: its pace, its length, and who plays how.

import { offers } from "./dom.js";
import { doing } from "./sheet.js";

export function gameSheet({ game }) {
  if (!game) return null;
  const pace = (label, text, selected) => ({ ...doing(label, "pace", { text }), selected });
  return {
    title: "The game",
    facts: [game.quick],
    build: () => [
      offers(pace("Call every square", "called", !game.quick), pace("Quick rounds", "quick", game.quick)),
    ],
  };
}

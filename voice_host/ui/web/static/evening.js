// Fitting the game to the table: its pace, its length, and who plays how.

import { heading, hint, offers } from "./dom.js";
import { conesOf, isComputer } from "./game.js";
import { doing } from "./sheet.js";

const MINUTES = [10, 20, 30];

const choice = (selected, ...offer) => ({ ...doing(...offer), selected });

export const addComputer = () => doing("Add a computer player", "add_computer");

// The pages learn the computers' levels only once there is a game.
function levels(game) {
  const all = (level) => game && Object.values(game.computers).every((each) => each === level);
  return [
    choice(all("easy"), "Computers play easy", "play_easy"),
    choice(all("best"), "Computers play their best", "play_best"),
  ];
}

export function gameSheet({ game, seats, colour_help: helps }) {
  const goesOn = !game || Boolean(game.giver);
  const levelled = seats.some(({ status }) => status === "computer") && levels(game);
  const minutes = (number) => doing(`${number} minutes`, "minutes_left", { number });
  const build = () => [
    game &&
      offers(
        choice(!game.quick, "Call every square", "pace", { text: "called" }),
        choice(game.quick, "Quick rounds", "pace", { text: "quick" }),
      ),
    goesOn && [
      heading("How long"),
      offers(
        game && doing("Last round", "last_round"),
        doing("Short game", "short_game"),
        doing("Full game", "full_game"),
      ),
      offers(MINUTES.map(minutes)),
      heading("Players"),
      offers(addComputer()),
      offers(levelled),
      game && hint("Tap a player’s name to skip their turn at giving, or to let them only guess."),
    ],
    offers(choice(helps, "Colours in words", "colour_help", { text: helps ? "off" : "on" })),
  ];
  return { title: "The game", facts: [game?.quick, goesOn, levelled, helps], build };
}

// What a player's sheet offers about their part in the game.
export function parts(game, player) {
  if (isComputer(game, player)) {
    const easy = game.computers[player] === "easy";
    return [
      choice(easy, "Easy", "play_easy", { player }),
      choice(!easy, "Best", "play_best", { player }),
    ];
  }
  if (game.guess_only.includes(player)) return [doing("Give cues again", "give_again", { player })];
  return [
    doing("Skip giving", "skip_giving", { player }),
    doing("Only guess", "guess_only", { player }),
  ];
}

// A computer can't see the cones of a quick round, so it may have named a square that has one.
export const blindCones = (game) =>
  game.quick && !game.revealed ? conesOf(game).filter(({ player }) => isComputer(game, player)) : [];

export function takenSheet({ game }) {
  const cones = game ? blindCones(game) : [];
  const taken = ({ player, square }) => doing(`${player}’s ${square}`, "square_taken", { square });
  const build = () => offers(cones.map(taken));
  return cones.length > 0 && { title: "Which square is taken?", facts: cones, build };
}

// Squares are strings such as "H15". Places count rows and columns from 0.

export const ROWS = [..."ABCDEFGHIJKLMNOP"];
export const COLUMNS = Array.from({ length: 30 }, (_, index) => index + 1);

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
export const place = (square) => [ROWS.indexOf(square[0]), Number(square.slice(1)) - 1];

// The nearest square on the board.
export const squareAt = (row, column) =>
  ROWS[clamp(row, 0, ROWS.length - 1)] + COLUMNS[clamp(column, 0, COLUMNS.length - 1)];

export const isSquare = (text) => /^[A-P]([1-9]|[12]\d|30)$/.test(text);

let shades;

// Safari runs the modules that import this one too early if it awaits at its top level.
export async function loadShades() {
  shades = await (await fetch("/shades.json")).json();
}

// The style of anything that shows a square's shade.
export const shade = (square) => ({ "--shade": shades[square] });

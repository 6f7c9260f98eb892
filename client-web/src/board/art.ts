import { isOpen } from "./cells";
import { HOVERED, type Look, oddsOf, PRESSED, seatOf, symbolOf } from "./look";
import type { Art, Pen } from "./painter";
import type { Palette } from "./palettes";
import { seatStyle, TEAM_COLOURS } from "./seats";

// In device pixels. Below these sizes a glyph would be a smudge, so a plain shape stands for it.
const SMALLEST_GLYPH_CELL = 9;
const SMALLEST_ODDS_CELL = 16;
const SMALLEST_LETTERED_CELL = 20;

/** Minesweeper's tiles and frame in one palette. */
export function minesweeperArt(palette: Palette): Art {
  return {
    tints: palette,
    tile: (pen, look, side) => drawTile(pen, look, side, palette),
    frame: (pen, width, height, thickness) => drawFrame(pen, width, height, thickness, palette),
  };
}

function drawTile(pen: Pen, look: Look, side: number, palette: Palette): void {
  const symbol = symbolOf(look);
  const seat = seatOf(look);
  if ("CRB".includes(symbol)) {
    drawClaim(pen, symbol, seat ?? 0, side, palette);
    return;
  }
  const raised = ".F?W".includes(symbol) && !(look & PRESSED);
  const odds = oddsOf(look);
  const face = look & HOVERED ? palette.hovered : palette.covered;
  if (raised) drawRaised(pen, side, palette, odds === undefined ? face : heatOf(odds));
  else if (symbol === "X") drawSunken(pen, side, palette, palette.danger);
  else drawSunken(pen, side, palette, look & PRESSED ? palette.pressed : palette.open);

  pen.save();
  // The top of a key is drawn above its shaded lower edge.
  if (raised && palette.shape === "soft") pen.translate(0, -Math.floor(side / 28));
  if (odds !== undefined && symbol !== "F") drawOdds(pen, odds, side);
  else drawSymbol(pen, symbol, side, palette);
  pen.restore();

  if (seat !== undefined && side >= SMALLEST_GLYPH_CELL) drawBadge(pen, seat, side);
}

/**
 * Safe is blue, and risk runs from cream to red, so that no two are told apart by red and green.
 */
function heatOf(percent: number): string {
  if (percent === 0) return "#8fd0ff";
  const risk = Math.sqrt(percent / 100);
  return `hsl(${62 - 58 * risk} 92% ${92 - 26 * risk}%)`;
}

/** The heat map's colours are light in every theme, so the number on them is always dark. */
function drawOdds(pen: Pen, percent: number, side: number): void {
  if (side < SMALLEST_ODDS_CELL) return;
  pen.fillStyle = "#1f2a30";
  pen.font = `500 ${Math.round(side * 0.42)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(String(percent), side / 2, side * 0.52, side * 0.8);
}

function hairline(side: number): number {
  return side < 5 ? 0 : Math.max(Math.round(side / 40), 1);
}

function box(pen: Pen, fill: string, x: number, y: number, w: number, h: number, round = 0): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, w, h, round);
  pen.fill();
}

function disc(pen: Pen, fill: string, x: number, y: number, radius: number): void {
  box(pen, fill, x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

function shape(pen: Pen, fill: string, path: string): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}

function stroke(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/** Draws a bevel that is lit from the top left. The caller fills the middle afterwards. */
function bevel(pen: Pen, w: number, h: number, edge: number, near: string, far: string): void {
  box(pen, near, 0, 0, w, h);
  shape(pen, far, `M${w} 0V${h}H0l${edge} ${-edge}H${w - edge}V${edge}z`);
}

function drawSunken(pen: Pen, side: number, palette: Palette, fill: string): void {
  const line = hairline(side);
  const offset = palette.shape === "bevelled" ? line : 0;
  box(pen, palette.gridLine, 0, 0, side, side);
  box(pen, fill, offset, offset, side - line, side - line);
}

function drawRaised(pen: Pen, side: number, palette: Palette, face: string): void {
  const line = hairline(side);
  if (palette.shape === "bevelled") {
    const edge = Math.max(Math.round(side / 9), 1);
    bevel(pen, side, side, edge, palette.light, palette.shade);
    box(pen, face, edge, edge, side - 2 * edge, side - 2 * edge);
    return;
  }
  if (side < SMALLEST_GLYPH_CELL) {
    drawSunken(pen, side, palette, face);
    return;
  }
  const gap = side < 24 ? 0 : line;
  const size = side - line - 2 * gap;
  if (palette.shape === "outlined") {
    box(pen, palette.open, 0, 0, side, side);
    box(pen, palette.light, gap, gap, size, size);
    box(pen, face, gap + line, gap + line, size - 2 * line, size - 2 * line);
    return;
  }
  const round = side / 8;
  const lip = Math.round(side / 14);
  box(pen, palette.gridLine, 0, 0, side, side);
  box(pen, palette.shade, gap, gap, size, size, round);
  box(pen, palette.light, gap, gap, size, size - lip, round);
  box(pen, face, gap, gap + line, size, size - lip - line, round);
}

function drawSymbol(pen: Pen, symbol: string, side: number, palette: Palette): void {
  if (symbol === "." || symbol === "0") return;
  const ink = symbol === "X" ? palette.onDanger : palette.ink;
  const number = isOpen(symbol) ? palette.numbers[Number(symbol) - 1] : undefined;
  // The grid line takes a strip from one side, so the middle is not quite half way.
  const middle = (side + (palette.shape === "bevelled" ? 1 : -1) * hairline(side)) / 2;
  if (side < SMALLEST_GLYPH_CELL) {
    disc(pen, number ?? (symbol === "F" ? palette.flag : ink), middle, middle, side / 4);
  } else if (number || symbol === "?") {
    const weight = palette.shape === "bevelled" ? 900 : 700;
    letter(pen, symbol, number ?? ink, middle, middle, side * (side < 20 ? 0.78 : 0.64), weight);
  } else {
    // Pictures are drawn on a square of 32 units about the origin.
    pen.translate(middle, middle);
    pen.scale(side / 32, side / 32);
    pen.lineCap = palette.shape === "bevelled" ? "butt" : "round";
    pen.lineJoin = "round";
    if (symbol === "F") drawFlag(pen, palette);
    else if (symbol === "W") drawWrongFlag(pen, palette);
    else drawMine(pen, ink, symbol === "X" ? palette.danger : palette.open);
  }
}

function drawFlag(pen: Pen, palette: Palette): void {
  const pennant = "M-4-9L8-4L-4 1z";
  stroke(pen, palette.ink, 2, "M-4.5-8V8M-8 8.5H1");
  shape(pen, palette.flag, pennant);
  stroke(pen, palette.flag, 2, pennant);
}

function drawWrongFlag(pen: Pen, palette: Palette): void {
  pen.globalAlpha = 0.4;
  drawFlag(pen, palette);
  pen.globalAlpha = 1;
  stroke(pen, palette.ink, 2.6, "M-8-8L8 8M8-8L-8 8");
}

function drawMine(pen: Pen, ink: string, glint: string): void {
  stroke(pen, ink, 2.4, "M0-9.8V9.8M-9.8 0H9.8");
  stroke(pen, ink, 1.8, "M-6.2-6.2L6.2 6.2M6.2-6.2L-6.2 6.2");
  disc(pen, ink, 0, 0, 7.2);
  disc(pen, glint, -2.5, -2.5, 2);
}

/** A white mine on its owner's colour, with their letter in it. */
function drawClaim(pen: Pen, symbol: string, seat: number, side: number, palette: Palette): void {
  const { label, colour: own } = seatStyle(seat);
  const [colour, middle] = [TEAM_COLOURS[symbol] ?? own, (side - hairline(side)) / 2];
  drawSunken(pen, side, palette, colour);
  if (side < SMALLEST_GLYPH_CELL) return;
  pen.setTransform(side / 23, 0, 0, side / 23, middle, middle);
  drawMine(pen, "#fff", "#fff");
  pen.resetTransform();
  letter(pen, label, colour, middle, middle, side * (label.length > 1 ? 0.34 : 0.5), 800);
}

function drawBadge(pen: Pen, seat: number, side: number): void {
  const { colour, label } = seatStyle(seat);
  const radius = side * 0.2;
  const middle = side - radius - hairline(side);
  disc(pen, "#fff", middle, middle, radius + hairline(side) * 0.75);
  disc(pen, colour, middle, middle, radius);
  if (side < SMALLEST_LETTERED_CELL) return;
  letter(pen, label, "#fff", middle, middle, radius * (label.length > 1 ? 1.1 : 1.6), 700);
}

/** Centres the ink of the text, on a whole pixel's baseline, whatever the system's font. */
function letter(
  pen: Pen,
  text: string,
  colour: string,
  x: number,
  y: number,
  size: number,
  weight: number,
): void {
  pen.font = `${weight} ${Math.round(size)}px system-ui, sans-serif`;
  pen.fillStyle = colour;
  const ink = pen.measureText(text);
  pen.fillText(
    text,
    x + (ink.actualBoundingBoxLeft - ink.actualBoundingBoxRight) / 2,
    Math.round(y + pen.measureText("1").actualBoundingBoxAscent / 2),
  );
}

function drawFrame(pen: Pen, w: number, h: number, thickness: number, palette: Palette): void {
  if (palette.shape === "bevelled") {
    bevel(pen, w, h, thickness, palette.shade, palette.light);
    return;
  }
  const soft = palette.shape === "soft";
  const line = Math.max(Math.round(thickness / 5), 1);
  const round = soft ? thickness * 1.8 : 0;
  const inside = soft ? palette.gridLine : palette.open;
  box(pen, palette.frame, 0, 0, w, h, round);
  box(pen, inside, line, line, w - 2 * line, h - 2 * line, Math.max(round - line, 0));
}

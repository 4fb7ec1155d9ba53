// Draws a QR code. Loaded only when one is shown.
import { generate } from "lean-qr/nano";

/** Cameras need dark on white, with a margin, whatever the page's theme. */
export function draw(canvas, text) {
  generate(text).toCanvas(canvas, { on: [0, 0, 0, 255], off: [255, 255, 255, 255], pad: 3 });
}

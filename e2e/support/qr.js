import jsQR from "jsqr";

/** What a camera would read from the QR code. */
export async function scan(page) {
  const side = 260;
  const pixels = await page.locator(".qr").evaluate((svg, side) => {
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.scale(side / svg.viewBox.baseVal.width, side / svg.viewBox.baseVal.width);
    pen.stroke(new Path2D(svg.querySelector("path").getAttribute("d")));
    return [...pen.getImageData(0, 0, side, side).data].join();
  }, side);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side).data;
}

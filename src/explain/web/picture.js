// What a player shows, as a PNG file: always on white, since a blog's colours are unknown.
import { find } from "./dom.js";

const SCALE = 2;
const MARGIN = 20;
const LINE_HEIGHT = 22;
const LEAST_WIDTH = 442;

/**
 * @param {SVGSVGElement} train
 * @returns {Promise<HTMLImageElement>}
 */
async function imageOf(train) {
  const copy = /** @type {SVGSVGElement} */ (train.cloneNode(true));
  const style = document.createElementNS(copy.namespaceURI, "style");
  style.textContent = find(document, "#gear-style", HTMLStyleElement).textContent;
  copy.prepend(style, find(document, ".shapes defs", SVGElement).cloneNode(true));
  copy.setAttribute("font-family", getComputedStyle(train).fontFamily);
  copy.setAttribute("width", String(train.viewBox.baseVal.width));
  copy.setAttribute("height", String(train.viewBox.baseVal.height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/**
 * @param {HTMLElement} player
 * @param {string} name
 */
export async function savePicture(player, name) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const family = getComputedStyle(player).fontFamily;
  const figures = [...player.querySelectorAll("figure")];
  const images = await Promise.all(figures.map((figure) => imageOf(find(figure, ".train", SVGSVGElement))));
  const width = Math.max(images[0].width, LEAST_WIDTH);

  /** Draws everything, and returns how tall that is. */
  const draw = () => {
    let top = MARGIN;
    /** @type {(element: HTMLElement, weight: number) => void} */
    const write = (element, weight) => {
      pen.font = `${weight} 15px ${family}`;
      let line = "";
      for (const word of element.innerText.split(/\s+/)) {
        if (pen.measureText(line + word).width > width) {
          pen.fillText(line, MARGIN, (top += LINE_HEIGHT) - 6);
          line = "";
        }
        line += `${word} `;
      }
      pen.fillText(line, MARGIN, (top += LINE_HEIGHT) - 6);
    };
    pen.fillStyle = "#1d2530";
    write(find(player, ".caption b", HTMLElement), 700);
    write(find(player, ".caption .sentence", HTMLElement), 400);
    if (player.querySelector(".remark:not(:empty)")) write(find(player, ".remark", HTMLElement), 700);
    figures.forEach((figure, place) => {
      pen.drawImage(images[place], MARGIN, top + 8);
      top += images[place].height + 8;
      write(find(figure, "figcaption", HTMLElement), 400);
    });
    return top + MARGIN;
  };

  [canvas.height, canvas.width] = [SCALE * draw(), SCALE * (width + 2 * MARGIN)];
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  draw();
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: name }).click();
}

// The standings as a picture, to send to the others.

export interface PictureRow {
  readonly place: number;
  readonly name: string;
  readonly won: number;
  readonly played: number;
  /** The row's avatar, as it is drawn in the page. */
  readonly face: SVGSVGElement | undefined;
}

export interface Picture {
  readonly title: string;
  readonly subtitle: string;
  readonly columns: readonly [won: string, played: string];
  readonly rows: readonly PictureRow[];
  readonly footer: string;
}

const WIDTH = 1080;
const MARGIN = 60;
const FIRST_ROW = 350;
const ROW = 116;
const FACE = 84;
const [WON_X, PLAYED_X] = [760, 920];

/** An avatar by itself, with the styles that the page gives it. */
async function imageOf(face: SVGSVGElement, font: string): Promise<HTMLImageElement> {
  const copy = face.cloneNode(true) as SVGSVGElement;
  for (const side of ["width", "height"]) copy.setAttribute(side, String(FACE));
  Object.assign(copy.style, { fill: "none", strokeLinecap: "round", strokeLinejoin: "round" });
  copy.querySelector("text")?.setAttribute("style", `fill: #fff; font: 800 20px ${font}; text-anchor: middle`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

export async function drawPicture({ title, subtitle, columns, rows, footer }: Picture): Promise<Blob> {
  const styles = getComputedStyle(document.documentElement);
  const [plain, display] = [styles.getPropertyValue("--font"), styles.getPropertyValue("--font-display")];
  const height = FIRST_ROW + rows.length * ROW + 150;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (pen === null) throw new Error("This browser can't draw the picture.");
  const fill = (colour: string, x: number, y: number, width: number, tall: number): void => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, tall);
  };
  const write = (
    text: string,
    font: string,
    colour: string,
    x: number,
    y: number,
    most: number,
    align: CanvasTextAlign = "center",
  ): void => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: "middle" });
    pen.fillText(text, x, y, most);
  };

  const inner = WIDTH - 2 * MARGIN;
  fill("#1b6750", 0, 0, WIDTH, height);
  fill("#fbf6ea", MARGIN, FIRST_ROW - 90, inner, rows.length * ROW + 110);
  write(title, `700 84px ${display}`, "#f6c453", WIDTH / 2, 110, inner);
  write(subtitle, `38px ${plain}`, "#dcefe3", WIDTH / 2, 195, inner);
  write(columns[0], `30px ${plain}`, "#625c4d", WON_X, FIRST_ROW - 40, 150);
  write(columns[1], `30px ${plain}`, "#625c4d", PLAYED_X, FIRST_ROW - 40, 150);
  write(footer, `700 40px ${display}`, "#fffaee", WIDTH / 2, height - 62, inner);

  const faces = await Promise.all(rows.map(async ({ face }) => face && imageOf(face, plain)));
  for (const [index, { place, name, won, played }] of rows.entries()) {
    const y = FIRST_ROW + (index + 0.5) * ROW;
    if (place === 1) fill("#f9e2a6", MARGIN, y - ROW / 2 + 4, inner, ROW - 8);
    write(String(place), `700 44px ${plain}`, "#625c4d", 120, y, 70);
    write(name, `700 50px ${plain}`, "#26241e", 285, y, 400, "left");
    write(String(won), `800 60px ${plain}`, "#26241e", WON_X, y, 150);
    write(String(played), `44px ${plain}`, "#625c4d", PLAYED_X, y, 150);
    const face = faces[index];
    if (face === undefined) continue;
    pen.save();
    pen.beginPath();
    pen.arc(175 + FACE / 2, y, FACE / 2, 0, 2 * Math.PI);
    pen.clip();
    pen.drawImage(face, 175, y - FACE / 2, FACE, FACE);
    pen.restore();
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("This browser can't draw the picture.")))),
  );
}

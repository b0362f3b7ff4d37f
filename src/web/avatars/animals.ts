import type { AvatarId } from "../../table/avatars.ts";
import { INK, type Look, type Shape } from "./look.ts";

const CREAM = "#fff6e8";
const PINK = "#f7a1ae";

function oval(x: number, y: number, across: number, down: number, colour: string): Shape {
  return [`M${x - across} ${y}a${across} ${down} 0 1 0 0-.01Z`, colour];
}

function pair(...shape: Shape): { pair: Shape } {
  return { pair: shape };
}

function shoulders(colour: string): Shape {
  return oval(20, 41, 11, 9, colour);
}

function nose(colour: string): Shape {
  return ["M19 24.3h2l-1 .8Z", colour, 1.5];
}

export const ANIMALS: Readonly<Record<AvatarId, Look>> = {
  tiger: {
    sky: "#b8324b",
    mouthDrop: 1,
    shapes: [
      shoulders("#e8861f"),
      pair("M10.5 12h0", "#f9a03a", 9),
      pair("M10.5 12h0", CREAM, 4.5),
      oval(20, 22, 14, 12, "#f9a03a"),
      oval(20, 28.2, 6.5, 5, CREAM),
      ["M20 12v5M17 12h6M17.7 14.5h4.6M17 17h6", "#5b3320", 1.2],
      pair("M7.2 19.5l3.3.8M6.8 23h2.7", "#5b3320", 1.5),
      nose("#d9536a"),
    ],
  },
  rabbit: {
    sky: "#f08fb0",
    mouthDrop: 1,
    shapes: [
      shoulders("#efe6ee"),
      pair("M14 6l1.5 10", "#fff", 7),
      pair("M14 6.5l1.2 8", PINK, 2.8),
      oval(20, 24, 12, 10.5, "#fff"),
      nose("#ee7890"),
    ],
  },
  bear: {
    sky: "#ffd36b",
    mouthDrop: 1,
    shapes: [
      oval(20, 41, 13, 10, "#8a5636"),
      ["M14.5 35.5q5.5 4.5 11 0-5.5 1.5-11 0", CREAM, 1.4],
      pair("M10.5 11.5h0", "#a86f47", 9.5),
      pair("M10.5 11.5h0", "#e3b68c", 4.5),
      oval(20, 22, 13.5, 12, "#a86f47"),
      oval(20, 27.3, 5.8, 4.9, "#f3d9b8"),
      oval(20, 24.7, 2, 1.4, INK),
    ],
  },
  fox: {
    sky: "#36508f",
    mouthDrop: 1,
    shapes: [
      shoulders("#d95f25"),
      oval(20, 38, 4.5, 6, CREAM),
      pair("M8 19Q6 10 9 5q6 2 9 8Z", "#f57a35"),
      pair("M10.3 15q-1-4 0-6.5 3 1.5 4.2 4Z", "#5b3320"),
      ["M9 17 3.5 24.5Q10 33 20 34q10-1 16.5-9.5L31 17Z", CREAM],
      [
        "M20 10.8Q9 11 7 20l-3.5 4.5Q9 18.5 14 18.8q4.5.5 6 6.2 1.5-5.7 6-6.2 5-.3 10.5 5.7L33 20q-2-9-13-9.2",
        "#f57a35",
      ],
      nose(INK),
    ],
  },
  cat: {
    sky: "#a98be8",
    mouthDrop: 1,
    shapes: [
      shoulders("#c9cdd9"),
      pair("M7.5 20Q7 11 9 6.5q5 1.5 9 6Z", "#e4e7ee"),
      pair("M10 15q-.3-3.5.5-5.5 2.5 1.2 4 3Z", PINK),
      oval(20, 22.5, 13.5, 11, "#e4e7ee"),
      ["M20 12.5v4M16.7 13l.5 2.5M23.3 13l-.5 2.5", "#8e95a9", 1.6],
      pair("M9.5 24l-6-1M9.5 26.5l-5.5 1.3", "#4d4a63", 0.8),
      ["M13 34q7 3 14 0", "#d92638", 2],
      ["M20 36.7h0", "#ffcf3f", 3.6],
      nose("#ee7890"),
    ],
  },
  dog: {
    sky: "#5fb8e8",
    mouthDrop: 1,
    shapes: [
      shoulders("#f0dcc0"),
      oval(20, 22, 12.5, 12, CREAM),
      oval(25, 21, 4, 4.5, "#e8b273"),
      pair("M15 10Q6 8 4 20q-.5 6 3 6 4-1 4.5-8 .5-5 3.5-8", "#9a5f34"),
      ["M13 34.5q7 3 14 0", "#2b62b8", 2.2],
      oval(20, 24.7, 2.2, 1.5, INK),
    ],
  },
  frog: {
    sky: "#1f6f86",
    shapes: [
      shoulders("#63b546"),
      oval(20, 39, 6, 5, "#e9f5c0"),
      pair("M13.5 19h0", "#86d25c", 12),
      oval(20, 26, 15, 9, "#86d25c"),
      pair("M14.7 20.5h0", "#fff", 7.5),
      ["M29 9.5h0M31.4 11.2h0M30.5 14h0M27.5 14h0M26.6 11.2h0", "#ffc2dc", 3.4],
      ["M29 12h0", "#ffcf3f", 2.6],
    ],
  },
  owl: {
    sky: "#584aa8",
    mouthDrop: 2,
    shapes: [
      ["M8 7q4 3 7 3h10q3 0 7-3 1 5 0 8 4 10 1 25H7Q4 25 8 15q-1-3 0-8", "#b07c4f"],
      oval(20, 33, 10, 13, CREAM),
      pair("M14.7 21.7h0", CREAM, 12),
      pair("M15.4 21.9h0", "#ffcf3f", 6),
      ["M14.5 34q1.3 1.8 2.6 0M22.9 34q1.3 1.8 2.6 0M18.7 36.5q1.3 1.8 2.6 0", "#b07c4f", 1],
      ["M19 24h2l-1 2Z", "#ee7d22", 1.8],
    ],
  },
  pig: {
    sky: "#6cc7b0",
    mouthDrop: 3,
    shapes: [
      shoulders("#f5a0ae"),
      pair("M8.5 18Q5 12 7 8q6-1 10 4Z", "#f28ba0"),
      oval(20, 23, 13.5, 12, "#ffc2ca"),
      oval(20, 25, 4, 2.8, "#f28ba0"),
      pair("M18.6 24.6v.8", "#a8405c", 1.2),
    ],
  },
  cow: {
    sky: "#7cc45a",
    mouthDrop: 3,
    shapes: [
      shoulders("#3f3a4a"),
      pair("M13.5 12q-3-2-2.5-5", "#ffe2a0", 2.8),
      pair("M11 14q-5-2-8.5 2 3 5 8 3Z", "#3f3a4a"),
      oval(20, 21.5, 11.5, 12, "#fff"),
      ["M21 9.3q8.7.7 10.6 9.7-4.4.5-5.6-2-6-1-5-7.7", "#3f3a4a"],
      oval(20, 29.7, 9, 5.3, "#ffc2ca"),
      pair("M16.5 27.2h0", "#c9627b", 1.6),
    ],
  },
  sheep: {
    sky: "#6f9be8",
    mouthDrop: 1,
    shapes: [
      pair("M15 11h0M10 16h0M9.5 24h0M12 31h0M17 36h0M12 39h0", "#fff", 11),
      pair("M11 19q-6-1-8.5 3.5 4 3 9 0Z", "#d9a988"),
      oval(20, 23.5, 9.8, 9.8, "#f0cfb2"),
      pair("M20 9h0M15 13.5h0M20 14h0", "#fff", 8),
      nose("#b5656b"),
    ],
  },
  reindeer: {
    sky: "#bfe3f7",
    mouthDrop: 2,
    shapes: [
      shoulders("#a86f47"),
      oval(20, 38, 5, 6, CREAM),
      pair("M15.5 14q-1-5-5.5-8M14.3 10.5q2-2 1.7-6M13.5 10q-3 1-6-.5", "#6b4226", 2),
      pair("M12 17q-4-3-8.5-.5 2 5 7.5 4.5Z", "#a86f47"),
      oval(20, 23, 11, 11, "#c99162"),
      oval(20, 28.7, 6.5, 5, "#f3d9b8"),
      oval(20, 25.2, 2.3, 1.9, "#e0303f"),
    ],
  },
  seal: {
    sky: "#a5e3e0",
    mouthDrop: 1,
    shapes: [
      ["M6 40q2-6 1-12Q4 9 20 9t13 19q-1 6 1 12Z", "#9aa8bd"],
      ["M15 13.5h0M20 12h0M25 14h0M21.5 15.5h0", "#7887a0", 1.8],
      oval(20, 27.2, 5.8, 4.2, "#eef2f8"),
      pair("M14 27l-5-.3M14.3 28.7l-4.3 1.5", "#fff", 0.8),
      oval(20, 24.7, 1.9, 1.3, INK),
      ["M0 34q4 3 8 0 4 3 8 0 4 3 8 0 4 3 8 0 4 3 8 0v8H0Z", "#2f7fc9"],
    ],
  },
  hedgehog: {
    sky: "#f2a65a",
    mouthDrop: 1,
    shapes: [
      pair("M20.5 3l-3.5 4-4-2.5-1 5-5-.5 1 5-5 2 3 4-4 4 4 2-2 5 5 .5V37l5-1 3 4h4.5Z", "#6b4a3a"),
      pair("M11.5 17h0", "#e8bd98", 4.5),
      ["M20 17.5q-3-4-7-1-4 3-4 8.5 1 9 11 9t11-9q0-5.5-4-8.5-4-3-7 1", "#fbe3c6"],
      pair("M16.5 12l-1-2M10.5 13l-1-1", "#a98468", 1.2),
      oval(20, 24.8, 1.7, 1.4, INK),
    ],
  },
  duck: {
    sky: "#2fa3a0",
    mouthDrop: 0.5,
    shapes: [
      shoulders("#f7c531"),
      ["M20 11q-1-3-3.5-4M20 11q0-4 2.5-5.5", "#ffdf57", 2.2],
      oval(20, 22, 12.5, 12, "#ffdf57"),
      ["M13.8 27.5q0-1.7 3-2.2Q18 23.3 20 23.3t3.2 2q3 .5 3 2.2 0 3.7-6.2 3.7t-6.2-3.7", "#fb8b24"],
    ],
  },
  penguin: {
    sky: "#ee6f66",
    mouthDrop: 2,
    shapes: [
      ["M6 41Q3 7 20 7t14 34Z", "#323a56"],
      ["M20 19q-2-5-6-4.5-5 1.5-5 9.5 0 5 3 8l-1 9h18l-1-9q3-3 3-8 0-8-5-9.5-4-.5-6 4.5", "#fff"],
      ["M8 33q12 5 24 0M26 35l1 5", "#ffcf3f", 3],
      ["M18.3 24.3h3.4L20 26Z", "#fb8b24", 1.6],
    ],
  },
};

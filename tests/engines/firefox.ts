import { launch } from "puppeteer-core";
import { findProgram } from "../support/needs.ts";

const executablePath = findProgram("firefox-esr") ?? findProgram("firefox");

/** An installed Firefox, by WebDriver BiDi. Playwright drives only a Firefox of its own. */
export const FIREFOX = {
  name: "Firefox",
  oldest: ["firefox", 128],
  isInstalled: executablePath !== undefined,

  async launch({ width, height }) {
    const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width, height } });
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      run: (script, argument) => page.evaluate(script, argument),
      tap: ({ x, y }) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      close: () => browser.close(),
    };
  },
};

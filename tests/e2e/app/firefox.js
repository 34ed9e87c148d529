// Opens links of the demo page in Firefox, and prints what each shows. Playwright drives only its
// own build of Firefox, so this uses Puppeteer.

import { launch } from "puppeteer-core";

const { executablePath, settled, timeout, steps } = JSON.parse(process.argv[2]);
const browser = await launch({
  browser: "firefox",
  executablePath,
  timeout,
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  // It resolves no name, and makes no request of its own.
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
  },
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(timeout);
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  const shown = [];
  for (const { open, click, read } of steps) {
    if (open) await page.goto(open);
    if (click) await page.locator(click).click();
    if (read) await page.waitForSelector(read, { visible: true });
    await page.waitForFunction(`(${settled})()`);
    if (read) shown.push(await page.$$eval(read, (all) => all.map((each) => each.textContent)));
  }
  console.log(JSON.stringify({ shown, errors }));
} finally {
  await browser.close();
}

import { expect, test } from "./online-setup.ts";

test("a watcher is told when the table has no room, and gets in once it has", async ({
  person,
  tableOf,
  ownServer,
}) => {
  const server = await ownServer({ args: ["--sockets-per-table", "2"] });
  const [host] = await tableOf(["Mina"], { server });
  const { page } = await person();
  await page.goto(host.link);
  await expect(page.getByRole("alert")).toContainText("no room for more people");
  host.close();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("textbox")).toBeVisible();
});

import { expect } from "@playwright/test";

/** Made by the first release: g.txt with root r, the queries "r b" and "r é", and row 2 selected. Never change it. */
export const version1Link = "#v1.eJziSsnPzcxLLMkvKmY0YmBN1yupKGFNTUlPLWYs4ihSSOIqUji8UrBCoZKrSCGRK1EhiStJ4fBKLkAAAAD__-PMEQo";

export async function createShareLink(app) {
  await app.getButton("Share").click();
  const link = await app.page.getByRole("textbox", { name: "Link" }).inputValue();
  await app.getButton("Close").click();
  return link;
}

/** Returns the text of each entry of Recent. */
export async function listRecent(app) {
  await app.getButton("Recent").click();
  await expect(app.page.locator(".recent[aria-busy=false]")).toBeAttached();
  const entries = await app.page.locator(".record").allTextContents();
  await app.getButton("Close").click();
  return entries;
}

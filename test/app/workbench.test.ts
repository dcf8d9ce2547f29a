// The workbench in real Chromium. Each page also fails its test on a console error or a request to anywhere else.

import { afterAll, beforeAll, describe } from "vitest";
import { describeInBrowser, startApp } from "../support/browser.ts";
import { cardsTests } from "./browser/cards.ts";
import { designTests } from "./browser/design.ts";
import { encounterTests } from "./browser/encounter.ts";
import { frameTests } from "./browser/frame.ts";
import { libraryTests } from "./browser/library.ts";
import { replayTests } from "./browser/replay.ts";
import { reportTests } from "./browser/reports.ts";
import { scenarioTests } from "./browser/scenario.ts";
import { sessionTests } from "./browser/session.ts";
import { sharingTests } from "./browser/sharing.ts";

describeInBrowser("the workbench and the HTML reports", () => {
  const app = {};
  beforeAll(async () => void Object.assign(app, await startApp()));
  afterAll(() => app.stop?.());

  describe("Encounter", () => encounterTests(app));
  describe("Session", () => sessionTests(app));
  describe("a battle, turn by turn", () => replayTests(app));
  describe("Cards", () => cardsTests(app));
  describe("the designer's loop", () => designTests(app));
  describe("Odds and Scenario", () => scenarioTests(app));
  describe("the library", () => libraryTests(app));
  describe("what documents share", () => sharingTests(app));
  describe("every tab", () => frameTests(app));
  describe("reports", reportTests);
});

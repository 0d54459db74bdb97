/** The page as a reviewer uses it: made by the built CLI, and opened in Chromium. */
import { chmodSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { inChromium, openPage, reportIn } from "../../../test/support/browser.ts";
import { example, project } from "../../../test/support/project.ts";
import { numbered } from "../../../test/support/suites.ts";

const MARKUP = '</script><img src=x onerror="document.title=1"><b>bold</b>';
const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);

/** `answer` becomes the app. It gets the case's number, whether the prompt was edited, its input, and a count of its calls. */
function suiteWith(answer, cases, settings = {}, files = {}) {
  return project({
    "stillgood.yaml": {
      name: "demo",
      prompt: { system: "system.md", user: { text: "{{question}}" } },
      target: { module: "app.mjs" },
      cases: "cases.jsonl",
      ...settings,
    },
    "system.md": "Answer carefully.\n",
    "cases.jsonl": cases,
    "app.mjs": `const calls = {};
      export default (input) => (${answer.toString()})(
        parseInt(input.id.slice(1)), !input.messages[0].content.includes("carefully"), input, (calls[input.id] = (calls[input.id] ?? 0) + 1));`,
    ...files,
  });
}

async function afterEdit(folder, prompt = "Answer quickly.\n") {
  await folder.json("accept");
  await folder.write({ "system.md": prompt }).json("check", "--no-blame");
  return folder;
}

/** Twenty tickets in two families. The edit breaks c0 to c4, and mends c19. */
function classifier(settings) {
  const cases = numbered(20, (number) => ({
    family: number < 8 ? "early" : "late",
    expected: number % 2 ? "spam" : "ham",
    question: number === 7 ? "Où est la Straße de Łódź?" : `case ${number}`,
  }));
  const answer = (number, isEdited) =>
    (isEdited ? number < 5 : number === 19) === Boolean(number % 2) ? "ham" : "spam";
  return suiteWith(answer, cases, {
    positive: "spam",
    gates: [{ metric: "recall" }, { metric: "precision" }],
    ...settings,
  });
}

const JUDGED = {
  checks: [
    {
      id: "kind",
      type: "rubric",
      judge: "small",
      rubric: { text: "Is kind about {{question}}." },
      threshold: 0.7,
    },
  ],
  judges: { small: { target: { module: "judge.mjs" } } },
};
const JUDGE = {
  "judge.mjs": `export default ({ vars }) => ({
    output: vars.output.includes("Sorry") ? { score: 0.9, reason: "It apologises." } : { score: 0.4, reason: "It is curt." }, model: "judge-1" });`,
};

inChromium("an open case", () => {
  test("has its input, conversation, image and expected answer, and each side's replies once with a count", async () => {
    const cases = numbered(10, () => ({
      expected: "red",
      photo: { file: "photo.png" },
      messages: [
        { role: "user", content: "Hello" },
        { role: "assistant", content: "How can I help?" },
      ],
    }));
    // The calls are counted in a file, since a check may start the app more than once.
    const answer = (number, isEdited) => {
      if (!isEdited) return "The car is red today";
      const { appendFileSync, statSync } = process.getBuiltinModule("node:fs");
      appendFileSync(`${number}.log`, ".");
      return statSync(`${number}.log`).size % 5 ? "The car is blue today" : "";
    };
    const prompt = { system: "system.md", user: { text: "{{question}} {{photo}}" } };
    const folder = suiteWith(
      answer,
      cases,
      { prompt, checks: [{ type: "contains" }] },
      { "photo.png": PIXEL },
    );
    const page = await reportIn(await afterEdit(folder), { hash: "#case=c3" });

    expect(await page.texts("article dt")).toEqual(["question", "photo", "user", "assistant", "expected"]);
    expect(await page.texts("article dd pre")).toEqual(["case 3", "Hello", "How can I help?", "red"]);
    expect(await page.locator("article img").evaluate((image) => image.naturalWidth)).toBe(1);
    expect(await page.texts(".verdict")).toEqual(["15 × ok", "8 × wrong", "2 × malformed"]);
    expect(await page.texts("article mark")).toEqual(["red", "blue"]);
    expect(await page.texts(".reason")).toEqual([expect.stringContaining("red")]);
    expect(await page.texts(".reply")).toContainEqual(expect.stringContaining("the reply is empty"));
  });

  test("marks the fields that differ, whatever their order, and keeps every digit", async () => {
    const answer = (_, isEdited) =>
      isEdited
        ? '{"to":{"city":"Oslo","name":"Anna"},"id":90071992547409931}'
        : '{"id":90071992547409931,"to":{"name":"Ana","city":"Oslo"}}';
    const folder = suiteWith(answer, numbered(10), {
      checks: [{ type: "equals", on: "json.to.name", value: "Ana" }],
    });
    const page = await reportIn(await afterEdit(folder));
    expect(await page.texts("article mark")).toEqual(['"name": "Ana"', '"name": "Anna"']);
    expect((await page.texts(".reply pre"))[1]).toContain('"id": 90071992547409931');
  });

  test("has a judged check's rubric, score, threshold, judge and reason", async () => {
    const folder = suiteWith((_, isEdited) => (isEdited ? "No." : "Sorry, no."), numbered(10), JUDGED, JUDGE);
    const page = await reportIn(await afterEdit(folder), { hash: "#case=c2" });
    expect(await page.texts("article dd pre")).toContain("Is kind about case 2.");
    expect(await page.texts(".checks li")).toEqual([
      "pass kind score 0.90 · threshold 0.7 · judge small (judge-1)It apologises.",
      "fail kind score 0.40 · threshold 0.7 · judge small (judge-1)It is curt.",
    ]);
  });

  test("shows a trajectory's steps, and marks where it left the baseline's", async () => {
    const folder = example("agent");
    await folder.json("accept");
    await folder
      .edit("stillgood.yaml", " Look an order up before you refund it.", "")
      .json("check", "--no-blame");
    const page = await reportIn(folder);
    const steps = (side) => page.texts(`.side:nth-child(${side}) .call pre`);
    expect(await steps(1)).toEqual([
      expect.stringMatching(/^find_order\(/),
      expect.stringMatching(/^refund\(/),
    ]);
    expect(await steps(2)).toEqual([expect.stringMatching(/^refund\(/)]);
    expect(await page.texts(".side:nth-child(2) .call mark")).toEqual(["refund"]);
    expect((await page.texts(".result pre"))[0]).toBe('{"status":"lost"}');
  });

  test("keeps markup as text and secrets out, in light and dark", async () => {
    const cases = numbered(10, (number) => ({
      id: `c${number}${MARKUP}`,
      family: MARKUP,
      question: `hunter2-hunter2 ${MARKUP}`,
      expected: number < 5 ? "yes" : "<i>no",
    }));
    const answer = (number, isEdited, { vars }) => (isEdited ? vars.question : number < 5 ? "yes" : "<i>no");
    const folder = suiteWith(answer, cases);
    folder.env.DB_PASSWORD = "hunter2-hunter2";
    const page = await reportIn(await afterEdit(folder, MARKUP));

    await page.locator(".columns a").first().click();
    expect(await page.texts("article pre")).toEqual([
      `[redacted] ${MARKUP}`,
      "yes",
      "yes",
      `[redacted] ${MARKUP}`,
    ]);
    expect(await page.texts(".added")).toEqual([`+${MARKUP}`]);
    expect([await page.locator("img, i").count(), await page.title()]).toEqual([0, "demo: fail"]);
    expect(await page.content()).not.toContain("hunter2");
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    expect(await background()).toBe("rgb(255, 255, 255)");
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).toBe("rgb(13, 17, 23)");
  });
});

inChromium("finding cases", () => {
  test("filters, a gate, a family, a cell of the matrix and an id all lead to them, and the address follows", async () => {
    const page = await reportIn(await afterEdit(classifier()));
    const fallen = ["c0", "c1", "c2", "c3", "c4"];
    await page.follow("worse 5");
    expect(await page.listed()).toEqual(fallen);
    await page.follow("better 1");
    expect(await page.listed()).toEqual(["c19"]);
    await page.follow("pass rate in", ".wide");
    expect([await page.listed(), await page.texts(".group code")]).toEqual([fallen, ["early"]]);
    await page.follow("early", ".wide");
    expect(await page.listed()).toHaveLength(8);
    await page.locator(".mistaken a").first().click();
    expect(await page.listed()).toEqual(["c0", "c2", "c4"]);
    await page.follow("c4", ".cases");
    await page.reload();
    expect([await page.listed(), await page.texts("article h3 code")]).toEqual([["c0", "c2", "c4"], ["c4"]]);
    await page.keyboard.press("k");
    expect(await page.texts("article h3 code")).toEqual(["c2"]);

    await page.follow("c19", ".columns");
    expect(await page.texts("article h3 code")).toEqual(["c19"]);
    expect((await page.locator("article").boundingBox()).y).toBeLessThan(400);
    await page.goBack();
    expect([await page.listed(), await page.texts("article h3 code")]).toEqual([["c0", "c2", "c4"], ["c2"]]);
  });

  test("search covers inputs and replies, and ignores case, accents and word order", async () => {
    const page = await reportIn(await afterEdit(classifier()));
    const found = async (words) => (await page.getByRole("searchbox").fill(words), page.listed());
    expect(await found("lodz STRASSE ou")).toEqual(["c7"]);
    expect(await found("spam c1")).toEqual(["c1", "c19", "c11", "c13", "c15", "c17"]);
    expect(await found("spam c0")).toEqual(["c0"]);
    await page.reload();
    expect([await page.getByRole("searchbox").inputValue(), await page.listed()]).toEqual([
      "spam c0",
      ["c0"],
    ]);
    expect(await found("equal")).toEqual(["c0", "c1", "c2", "c3", "c4", "c19"]);
    expect(await found("nowhere")).toEqual([]);
  });

  test("10,000 cases are listed a part at a time, and any of them can be opened", async () => {
    const folder = suiteWith((number) => (number % 1000 === 0 ? "no" : "yes"), numbered(10_000), {
      samples: 1,
    });
    await folder.json("run");
    const page = await reportIn(folder, { hash: "#case=c9876" });
    expect([await page.texts(".count"), await page.texts('.case[aria-current="true"] code')]).toEqual([
      ["10000 of 10000 cases"],
      ["c9876"],
    ]);
    expect((await page.listed()).length).toBeLessThanOrEqual(100);
    await page.follow("failing 10");
    expect(await page.listed()).toHaveLength(10);
  });
});

inChromium("the page agrees with itself", () => {
  test("after an edit to an expected answer, both sides have today's verdicts", async () => {
    const folder = await afterEdit(classifier());
    folder.edit("cases.jsonl", '"case 0","expected":"ham"', '"case 0","expected":"spam"');
    const page = await reportIn(folder, { hash: "#case=c0" });
    expect(await page.texts(".verdict")).toEqual(["15 × wrong", expect.stringMatching(/× ok$/)]);
    expect(await page.texts('.case[aria-current="true"] .figures')).toEqual([
      expect.stringMatching(/^▲ 0\/15 → (\d+)\/\1$/),
    ]);
  });

  test("after an edit to a threshold, the verdicts are by the new one", async () => {
    const folder = suiteWith((number) => (number < 3 ? "No." : "Sorry, no."), numbered(10), JUDGED, JUDGE);
    await folder.json("accept");
    const page = await reportIn(folder.edit("stillgood.yaml", "0.7", "0.3"), { hash: "#case=c0" });
    expect(await page.texts(".verdict")).toEqual(["15 × ok", "5 × ok"]);
    expect(await page.texts(".checks li")).toEqual(
      Array(2).fill(expect.stringMatching(/^pass kind score 0.40 · threshold 0.3/)),
    );
  });

  test("after an edit to a check, the tally, the cause and the trend are by the new one", async () => {
    const folder = classifier();
    await folder.json("accept");
    expect((await folder.write({ "system.md": "Answer." }).json("check")).cause.kind).toBe("edit");
    folder.edit("stillgood.yaml", '"cases"', '"checks": [{ "type": "equals", "value": "spam" }], "cases"');
    const { outcome, cause, gates } = await folder.json("compare");
    expect([outcome, cause]).toEqual(["fail", undefined]);

    const page = await reportIn(folder);
    const passes = (await page.texts(".figures")).map((figures) => Number(/→ (\d+)/.exec(figures)[1]));
    expect(await page.texts("main > p")).toContainEqual(
      expect.stringMatching(`^${passes.reduce((a, b) => a + b)} ok`),
    );
    const plot = 'figure:has(figcaption:text-is("pass rate"))';
    expect(
      (await page.texts(`${plot} circle`)).slice(-2).map((title) => parseFloat(title.slice(12)) / 100),
    ).toEqual([expect.closeTo(gates[0].baseline), expect.closeTo(gates[0].current)]);
    expect((await page.locator(`${plot} .line`).getAttribute("d")).replace(/[^ML]/g, "")).toBe("MLLML");
  });

  test("a page that took judge calls says so", async () => {
    const folder = suiteWith(() => "Sorry.", numbered(10), JUDGED, JUDGE);
    await folder.json("run");
    const { stdout } = await folder.edit("stillgood.yaml", "Is kind", "Is polite").cli("report");
    expect(stdout).toMatch(/grading stored replies again took 50 judge calls/);
  });

  test("after an edit to an input, replies to the old one are not shown beside it", async () => {
    const folder = (await afterEdit(classifier())).edit("cases.jsonl", "case 12", "another question");
    const stale = await reportIn(folder, { hash: "#case=c12" });
    expect([await stale.texts(".reply"), await stale.texts(".note")]).toEqual([
      [],
      Array(2).fill(expect.stringContaining("edited afterwards")),
    ]);
    await folder.json("check", "--no-blame");
    const fresh = await reportIn(folder, { hash: "#case=c12" });
    expect(await fresh.texts(".side:first-child .reply")).toEqual([]);
    expect(await fresh.texts(".side:last-child .reply pre")).toEqual(["ham"]);
  });

  test("a baseline's damaged replies are not shown, and cost a green check nothing", async () => {
    const folder = classifier();
    await folder.json("accept");
    await folder
      .edit(".stillgood/baselines/demo.replies.jsonl", '"output":"ham"', '"output":"jam"')
      .json("check");
    const page = await reportIn(folder, { hash: "#case=c0" });
    expect([await page.texts(".reply pre"), await page.texts(".note")]).toEqual([
      ["ham"],
      [expect.stringContaining("damaged")],
    ]);
  });

  test("an app that is no classifier has no matrix", async () => {
    const cases = numbered(10, (number) => ({ expected: number % 2 ? "refund" : "replace" }));
    const folder = suiteWith(() => "We refund or replace it.", cases, { checks: [{ type: "contains" }] });
    await folder.json("run");
    const page = await reportIn(folder);
    expect([await page.texts("h2"), await page.listed().then(({ length }) => length)]).toEqual([
      ["Cases"],
      10,
    ]);
  });

  test("the matrix counts as the gates do, after an early stop and with a new case", async () => {
    const cases = numbered(100, (number) => ({ expected: number % 2 ? "spam" : "ham" }));
    // After the edit, c1 errs once. The closer look that this earns it must not enter the matrix.
    const answer = (number, isEdited, _, nth) =>
      number % 2 && !(isEdited && number === 1 && nth === 1) ? "spam" : "ham";
    const folder = suiteWith(answer, cases, {
      positive: "spam",
      gates: [{ metric: "recall", tolerance: 0.1 }],
    });
    await folder.json("accept");
    folder.write({
      "system.md": "Answer.",
      "cases.jsonl": [...cases, { ...cases[3], id: "c101", question: "new" }],
    });
    const { run, gates } = await folder.json("check");
    const { count, of } = gates.find(({ metric }) => metric === "recall").counts.current;
    expect([run.status, count < 50]).toEqual(["stopped-early", true]);

    const page = await reportIn(folder);
    expect((await page.texts(".matrix tr:last-child td")).map(Number)).toEqual([of - count, count, 0]);
  });

  test("the trend has the promotion, ends at the headline's figure, and folds flat plots away", async () => {
    const page = await reportIn(await afterEdit(classifier()));
    expect(await page.texts("h1")).toEqual([expect.stringContaining("95% → 75%")]);
    const plot = 'figure:has(figcaption:text-is("pass rate"))';
    expect((await page.texts(`${plot} circle`)).map((title) => title.slice(12))).toEqual([
      ...Array(4).fill("95%"),
      "75%",
    ]);
    expect(await page.texts(`${plot} .promotion`)).toEqual(["promotion"]);
    expect(await page.texts("details figcaption")).toContain("truncated replies");
    expect(await page.texts("main > .plots figcaption")).not.toContain("truncated replies");
  });
});

inChromium("the first screen", () => {
  test("has the run, the commit, the failing gates and the diff, with ten families at 390 px", async () => {
    const cases = numbered(40, (number) => ({ family: `family-${Math.floor(number / 4)}` }));
    const folder = suiteWith((number, isEdited) => (isEdited && number >= 36 ? "no" : "yes"), cases);
    folder.git("init");
    const commit = folder.commit();
    const { run } = await (await afterEdit(folder)).json("compare");
    const page = await reportIn(folder, { viewport: { width: 390, height: 844 } });

    expect(await page.texts("h1 + p code")).toEqual([run.id, expect.any(String), commit.slice(0, 7)]);
    expect(await page.texts("main > .scroll td:first-child")).toEqual(["pass rate", "pass rate in family-9"]);
    for (const selector of ["main > .scroll tr:last-child td:last-child", ".diff .added"]) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      expect([x + width <= 390, y + height <= 844]).toEqual([true, true]);
    }
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);

    await page.follow("c37", ".cases");
    expect([await page.texts(".verdict"), await page.locator(".cases").isVisible()]).toEqual([
      ["15 × ok", expect.stringMatching(/× wrong$/)],
      false,
    ]);
    await page.follow("All cases");
    await page.locator(".cases").waitFor();
  });

  test("has the diff also where all ten families fail", async () => {
    const cases = numbered(40, (number) => ({ family: `family-${Math.floor(number / 4)}` }));
    const folder = suiteWith((_, isEdited) => (isEdited ? "no" : "yes"), cases);
    const page = await reportIn(await afterEdit(folder), { viewport: { width: 390, height: 844 } });
    expect(await page.texts("summary")).toContain("7 more gates on families fail");
    expect((await page.locator(".diff .added").boundingBox()).y).toBeLessThan(844);
  });

  test("a race has a page, where each variant leads to the cases on which it differs", async () => {
    const folder = classifier({ variants: { terse: { prompt: { system: { text: "Answer." } } }, same: {} } });
    await folder.json("accept");
    await folder.json("try", "--out", "race.html");
    const page = await openPage(folder.path("race.html"));
    await page.follow("terse", ".wide");
    expect(await page.listed()).toEqual(["c0", "c1", "c2", "c3", "c4", "c19"]);
    expect(await page.texts(".side h4")).toEqual([
      "Baseline 15 ok",
      expect.stringMatching(/^terse \d+ wrong$/),
      expect.stringMatching(/^same \d+ ok$/),
    ]);
    expect(await page.texts(".reply pre")).toEqual(["ham", "spam", "ham"]);
    expect(await page.texts(".case:first-child .bad")).toEqual([expect.stringMatching(/^terse ▼0/)]);
  });
});

inChromium("labelling", () => {
  /** Labels every output by keyboard, and saves the file into the project. */
  async function labelAll(page, folder, into) {
    await page.follow("Label outputs");
    const outputs = [];
    for (let [output] = await page.texts(".output"); output; [output] = await page.texts(".output")) {
      const { text, top } = await page.evaluate(`({
        text: document.querySelector("#app").textContent,
        top: document.querySelector(".output").getBoundingClientRect().top })`);
      expect(text).not.toMatch(/judge said|0\.[49]|curt|apologises|×/);
      expect(top).toBeLessThan(400);
      await page.keyboard.press(output.includes("Sorry") ? "p" : "f");
      if (outputs.push(output) === 3) await page.reload();
    }
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
    await download.saveAs(folder.path(`${into}/${download.suggestedFilename()}`));
    return outputs;
  }

  test("offers the few failures among many passes, blind, and saves what `judge audit` reads", async () => {
    const folder = suiteWith(
      (number) => (number % 25 ? `Sorry ${number}.` : `No ${number}.`),
      numbered(150),
      { ...JUDGED, samples: 1 },
      JUDGE,
    );
    await folder.json("run");
    const page = await reportIn(folder);
    const outputs = await labelAll(page, folder, "labels");
    expect([outputs.length, outputs.filter((output) => output.startsWith("No")).length]).toEqual([40, 6]);
    await page.keyboard.press("k");
    expect(await page.texts(".pair + p")).toEqual([
      expect.stringMatching(/You said (pass|fail)\. The judge said \1/),
    ]);

    folder.edit("stillgood.yaml", '"small": {', '"small": { "oracle": { "labels": "labels/*.jsonl" },');
    const { judges } = await folder.json("judge", "audit");
    expect(judges[0].families).toMatchObject([{ agreed: 40, of: 40, action: "keep" }]);
    const more = await labelAll(await reportIn(folder), folder, "more");
    expect([more.length, more.filter((output) => outputs.includes(output))]).toEqual([40, []]);
  });

  test("saves what `fallback: human` reads, and an audit's judge sees the conversation and calls", async () => {
    const answer = (number, _, { messages }) => ({
      output: `${number < 8 ? "Sorry" : "No"} ${messages.length}.`,
      toolCalls: [{ name: "look_up", arguments: { number } }],
    });
    const judges = {
      small: { ...JUDGED.judges.small, oracle: { labels: "labels.jsonl" }, fallback: "human" },
    };
    const folder = suiteWith(
      answer,
      numbered(10, () => ({ turns: ["Why?"] })),
      { ...JUDGED, judges },
      {
        "judge.mjs": `export default ({ vars: { output, toolCalls, transcript } }) => ({
        output: { score: Number(output.includes("Sorry") && toolCalls.length === 2 && transcript.length === 4) } });`,
        "labels.jsonl": [{ id: "c0", output: "Too few labels.", label: "fail" }],
      },
    );
    await folder.json("judge", "audit");
    expect((await folder.json("check")).blockers).toEqual([expect.stringContaining("wait for a person")]);

    expect(await labelAll(await reportIn(folder), folder, ".stillgood/reviews")).toHaveLength(10);
    const page = await reportIn(folder);
    expect([(await folder.json("compare")).blockers, await page.texts('.choice:has-text("wrong")')]).toEqual([
      [],
      ["any wrong 2"],
    ]);

    const { id } = (await folder.json("compare")).run;
    folder.edit("stillgood.yaml", "labels.jsonl", `.stillgood/reviews/demo.${id}.jsonl`);
    expect((await folder.json("judge", "audit")).judges[0].families).toMatchObject([{ agreed: 10, of: 10 }]);
  });
});

(process.platform === "linux" ? test : test.skip)(
  "`report --open` hands the page to the system, or says that it cannot",
  async () => {
    const folder = classifier().write({
      "bin/xdg-open": '#!/bin/sh\nprintf %s "$1" > opening && /bin/mv opening opened\n',
    });
    await folder.json("run");
    folder.env.PATH = folder.path("empty");
    expect((await folder.cli("report", "--open")).stdout).toContain("open this file yourself");

    chmodSync(folder.path("bin/xdg-open"), 0o755);
    folder.env.PATH = folder.path("bin");
    expect((await folder.cli("report", "--open", "--out", "a page.html")).stdout).toContain(
      "Wrote and opened",
    );
    while (!existsSync(folder.path("opened"))) await sleep(20);
    expect(folder.read("opened")).toBe(pathToFileURL(folder.path("a page.html")).href);
  },
);

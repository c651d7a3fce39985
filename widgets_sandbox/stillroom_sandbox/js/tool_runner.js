// Calls a tool's `run` on one input. The prefix is unseen.TOOL_REPORT.
(async () => {
  const report = (outcome) => console.info(`stillroom-tool-report:${JSON.stringify(outcome)}`);
  if (typeof run !== "function") {
    report({ error: "The tool must define async function run(input)." });
    return;
  }
  try {
    report({ value: (await run(stillroomInput)) ?? null });
  } catch (error) {
    const place = /tool\.js:\d+/.exec(error?.stack);
    report({ error: place ? `${place[0]}: ${error}` : String(error) });
  }
})();

// A SIMULATED judge, so that the suite runs offline. It looks for an apology and a next step, with a little noise.
export default function simulatedJudge({ vars: { output } }) {
  const marks = [/sorry|apolog/i, /\bwill\b/i].filter((pattern) => pattern.test(output)).length;
  const score = 0.1 + 0.4 * marks + (Math.random() - 0.5) / 10;
  return { output: { reason: `It meets ${marks} of the 2 points.`, score }, model: "simulated-judge-1" };
}
